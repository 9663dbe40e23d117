// Puts the server's markup in the page. What has not changed is left alone, with its focus,
// its open details and whatever is being typed in it.

import { get, notify, patiently } from "./bus.js";

const sources = new WeakMap();
const NATURAL = new Intl.Collator(undefined, { numeric: true });
const NAMING = ["action", "name", "turn", "role", "status"];

export function drawPane(pane, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const focused = pane.contains(document.activeElement) && document.activeElement;
  update(pane, [...template.content.children]);
  if (focused && !focused.isConnected) twinOf(focused, pane)?.focus({ preventScroll: true });
  for (const waiting of pane.querySelectorAll("[data-fetch]:empty")) whenSeen.observe(waiting);
}

// An element with `data-each` is itself updated child by child.
function update(parent, wanted) {
  const spare = Map.groupBy(parent.children, (old) => sources.get(old));
  const next = wanted.map((fresh) => {
    const nested = "each" in fresh.dataset;
    const source = fresh.cloneNode(!nested).outerHTML;
    const node = spare.get(source)?.shift() ?? (nested ? fresh.cloneNode() : fresh);
    sources.set(node, source);
    if (nested) update(node, [...fresh.children]);
    return node;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  next.forEach((node, at) => parent.children[at] === node || parent.insertBefore(node, parent.children[at] ?? null));
}

function twinOf(old, pane) {
  const alike = (one) => one.name === old.name && (one.type !== "submit" || one.value === old.value) && NAMING.every((key) => one.dataset[key] === old.dataset[key]);
  const same = [...pane.querySelectorAll(old.tagName)];
  return same.find(alike) ?? same.find((one) => one.dataset.action === old.dataset.action);
}

const whenSeen = new IntersectionObserver(async (entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting || !entry.target.isConnected)) {
    whenSeen.unobserve(target);
    try {
      target.innerHTML = (await patiently(() => get(target.dataset.fetch, "text"), () => target.isConnected)) ?? "";
    } catch (error) {
      notify(error.message);
    }
  }
});

/** Sorts a table by the column of this heading, and the other way at the next call. */
export function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.children) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const [body] = heading.closest("table").tBodies;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const value = (row) => text(row).replaceAll(",", "");
  body.append(...[...body.rows].sort((a, b) => sign * (value(a) - value(b) || NATURAL.compare(text(a), text(b)))));
}
