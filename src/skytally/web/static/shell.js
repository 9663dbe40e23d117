// Behaviour of the whole page. The server redraws the panes, so events are caught at the document.

import { act, bus, get, notify } from "./bus.js";
import { readAloud } from "./speech.js";
import { acceptFiles } from "./uploads.js";

const NEAR_THE_END_PX = 80;
const NOTE_MS = 6000;

export function mount(element, props, watch, trigger) {
  bus.addEventListener("action", (event) => trigger("click", event.detail));
  showNotices(element.querySelector(".notice"));
  const told = () => {
    if (!props.value) return;
    const { text, tone, file, edit } = JSON.parse(props.value);
    notify(text, tone);
    if (file) save(Object.assign(document.createElement("a"), file));
    if (text && !edit) bus.dispatchEvent(new Event("failed"));
    if (edit) bus.dispatchEvent(new CustomEvent("edit", { detail: edit }));
  };
  watch("value", told);
  told();
  acceptFiles(element);
  document.addEventListener("click", clicked);
  const reveal = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });
  document.addEventListener("toggle", reveal, true);
  followTheChat();
  document.body.dataset.ready = "";
}

function showNotices(notice) {
  let timer;
  notice.querySelector("button").onclick = () => (notice.hidden = true);
  bus.addEventListener("notice", ({ detail: { text, tone } }) => {
    clearTimeout(timer);
    notice.dataset.tone = tone;
    notice.querySelector("span").textContent = text;
    notice.hidden = !text;
    if (tone === "note") timer = setTimeout(() => (notice.hidden = true), NOTE_MS);
  });
}

function clicked(event) {
  const target = event.target.closest?.("[data-action], [data-speech], a[download][href^='/_/'], details");
  if (!target) return;
  if (target.dataset.speech) {
    readAloud(target);
  } else if (target.download) {
    event.preventDefault();
    save(target);
  } else if (target.dataset.action) {
    const selectingText = target.matches("article") && !getSelection().isCollapsed;
    const { confirm: warning, ...detail } = target.dataset;
    if (!selectingText && (!warning || confirm(warning))) act(detail);
  }
}

// A plain link would save the server's refusal under the file's name, or fail without a reason.
async function save(link) {
  link.setAttribute("aria-busy", "true");
  try {
    const { download } = link;
    const href = URL.createObjectURL(await (await get(link.href)).blob());
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify(error.message);
  } finally {
    link.removeAttribute("aria-busy");
  }
}

function followTheChat() {
  const log = document.getElementById("log");
  if (!log) return requestAnimationFrame(followTheChat);
  log.setAttribute("role", "log");
  let [questions, height] = [0, 0];
  const follow = () => {
    const asked = log.querySelectorAll(".question").length;
    const wasAtTheEnd = log.scrollTop + log.clientHeight > height - NEAR_THE_END_PX;
    if (asked > questions || wasAtTheEnd) log.scrollTop = log.scrollHeight;
    [questions, height] = [asked, log.scrollHeight];
  };
  new MutationObserver(follow).observe(log, { childList: true, characterData: true, subtree: true });
  follow();
}
