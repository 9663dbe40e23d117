// Starts the page, and joins its parts. The server draws the panes, so events are caught at the document.

import { act, bus, get, notify } from "./bus.js";
import { Changes } from "./changes.js";
import { following, giveBack, showUnsent } from "./chat.js";
import { Connection } from "./connection.js";
import { EvidenceMap } from "./evidence-map.js";
import { drawPane, sortBy } from "./panes.js";
import { readAloud } from "./speech.js";
import { showTab } from "./tabs.js";
import { acceptFiles } from "./uploads.js";

const NOTE_MS = { least: 6000, aLetter: 100 };
const SEEN_AT_ONCE = ["ask", "take", "select", "stop"];
const DOUBLE_PRESS_MS = 500;
const { body } = document;
const map = new EvidenceMap(document.getElementById("map"));
const changes = new Changes(document.getElementById("changes"), (box) => map.pointOut(box));
let image = null;

function draw(view) {
  following(() => Object.entries(view.panes).forEach(([id, markup]) => drawPane(document.getElementById(id), markup)));
  body.classList.toggle("busy", view.busy);
  if (!("map" in view)) return map.showSearched(view.searched);
  const first = !("ready" in body.dataset);
  if (!view.map && (first || view.image !== image || map.scene)) showTab("image");
  else if (first) showTab(sessionStorage.tab ?? "map");
  image = view.image;
  body.classList.toggle("has-image", !!view.map);
  map.show(view.map);
  map.showSearched(view.searched);
  changes.show(view.map);
  body.dataset.ready = "";
}

/** Does what `actions.py` ordered. */
function follow(action, { failed, error, note, tab, leave, file, edit, find }) {
  if (error || note) notify(error ?? note, error ? "error" : "note");
  if (error && action.action === "ask") giveBack(action.name);
  if (tab) showTab(tab);
  if (leave && sessionStorage.tab === leave) showTab("map");
  if (file) save(Object.assign(document.createElement("a"), file));
  if (find) map.find();
  if (edit || failed) bus.dispatchEvent(new CustomEvent(edit ? "edit" : "failed", { detail: edit }));
}

function showStatus(reason) {
  const offline = document.querySelector(".offline");
  // An error stays on show: it may be all that tells of a file which was not sent.
  if (!reason && !document.querySelector(".notice[data-tone=error]:not([hidden])")) notify("Connected again.", "note");
  Object.assign(offline, { textContent: reason, hidden: !reason });
}

function showWaiting(pending) {
  showUnsent(pending);
  body.toggleAttribute("data-waiting", pending.length > 0);
}

function showNotices(notice) {
  let timer;
  notice.querySelector("button").onclick = () => (notice.hidden = true);
  bus.addEventListener("notice", ({ detail: { text, tone } }) => {
    clearTimeout(timer);
    notice.dataset.tone = tone;
    notice.querySelector("span").textContent = text;
    notice.hidden = !text;
    if (tone === "note") timer = setTimeout(() => (notice.hidden = true), Math.max(NOTE_MS.least, NOTE_MS.aLetter * text.length));
  });
}

// Enter on a button has no click count, and by a second press the focus may be on the next such button.
let keyed = {};
function pressedAgain({ detail: clicks, timeStamp }, { action }) {
  const before = keyed;
  keyed = clicks ? {} : { action, timeStamp };
  return clicks > 1 || (!clicks && action && action === before.action && timeStamp - before.timeStamp < DOUBLE_PRESS_MS);
}

function clicked(event) {
  const target = event.target.closest?.(":not(form)[data-action], [data-speech], [data-sort], a[download][href^='/_/'], details");
  if (!target) return;
  if (target.download) event.preventDefault();
  if ("sort" in target.dataset) return sortBy(target.parentNode);
  // The second click of a double click would repeat the action, or land on what took its place.
  if (pressedAgain(event, target.dataset)) return;
  if (target.dataset.speech) {
    readAloud(target);
  } else if (target.download) {
    save(target);
  } else if (target.dataset.action) {
    const selectingText = target.matches("article") && !getSelection().isCollapsed;
    const { confirm: warning, ...detail } = target.dataset;
    if (!selectingText && (!warning || confirm(warning))) act(detail);
  }
}

function submitted(event) {
  const form = event.target.closest("form[data-action]");
  if (!form || (event.type === "change" && !("onChange" in form.dataset))) return;
  event.preventDefault();
  act({ action: form.dataset.action, form: Object.fromEntries(new FormData(form, event.submitter)) });
}

// A plain link would save the server's refusal under the file's name, or fail without a reason.
async function save(link) {
  link.setAttribute("aria-busy", "true");
  try {
    const { download } = link;
    const href = URL.createObjectURL(await get(link.href, "blob"));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify(error.message);
  } finally {
    link.removeAttribute("aria-busy");
  }
}

showNotices(document.querySelector(".notice"));
const connection = new Connection({ draw, settled: follow, status: showStatus, waiting: showWaiting });
bus.addEventListener("action", ({ detail }) => {
  const queued = body.classList.contains("busy") && !SEEN_AT_ONCE.includes(detail.action);
  notify(queued ? "That will be done once the work in hand has ended." : "", "note");
  connection.send({ image, ...detail });
});
acceptFiles(() => image);
document.addEventListener("click", clicked);
document.addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || (keyed = {}));
document.addEventListener("submit", submitted);
document.addEventListener("change", submitted);
document.addEventListener("toggle", ({ target }) => target.open && target.closest("#log") && target.scrollIntoView({ block: "nearest" }), true);
