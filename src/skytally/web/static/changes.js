// The Changes tab. It asks for one page at a time, and only while it is in sight.

import { get, make, patiently } from "./bus.js";
import { drawPane } from "./panes.js";
import { showTab } from "./tabs.js";

export class Changes {
  /** `find` shows a box on the map. */
  constructor(pane, find) {
    Object.assign(this, { pane, tab: document.getElementById("changes-tab"), status: "", page: 1, stale: true });
    pane.addEventListener("click", ({ target }) => {
      const { status, page, find: box } = target.closest("button")?.dataset ?? {};
      if (box) showTab("map"), find(box.split(",").map(Number));
      if (status === undefined && !page) return;
      Object.assign(this, { status: status ?? this.status, page: Number(page ?? 1), stale: true });
      this.load().then(() => (pane.scrollTop = 0));
    });
    // The pane has no size while its tab is hidden.
    new ResizeObserver(() => this.load()).observe(pane);
  }

  /** `scene` is what `_map` in view.py gives. Any job may have changed the list. */
  show(scene) {
    const key = scene?.earlier?.tiles;
    if (key !== this.key || scene?.image !== this.image) {
      Object.assign(this, { key, image: scene?.image, status: "", page: 1, ticket: null });
      this.pane.replaceChildren();
    }
    this.tab.hidden = !key;
    if (!key && !this.pane.hidden) showTab("image");
    this.stale = true;
    this.load();
  }

  async load() {
    const { pane, image, status, page } = this;
    if (!this.stale || !this.key || pane.hidden) return;
    this.stale = false;
    const ticket = (this.ticket = {});
    const url = `/_/images/${image}/changes?${new URLSearchParams({ status, page })}`;
    try {
      const markup = await patiently(() => get(url, "text"), () => ticket === this.ticket);
      if (markup) this.draw(markup);
    } catch (error) {
      pane.replaceChildren(make("p", "nothing", error.message));
    }
  }

  /** A card that was checked leaves its place, so the keyboard stays there, on the next. */
  draw(markup) {
    const buttons = () => [...this.pane.querySelectorAll("li button")];
    const place = buttons().indexOf(document.activeElement);
    drawPane(this.pane, markup);
    buttons()[place]?.focus({ preventScroll: true });
  }
}
