// The question box, which only the visitor ever changes, and the scrolling of the conversation.

import { act, make } from "./bus.js";

const NEAR_THE_END_PX = 80;
const [log, box, unsent] = ["log", "question", "unsent"].map((id) => document.getElementById(id));

function put(text) {
  sessionStorage.typed = box.value = text;
}

box.value = sessionStorage.typed ?? "";
box.oninput = () => (sessionStorage.typed = box.value);
box.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  box.form.requestSubmit();
};
box.form.onsubmit = (event) => {
  event.preventDefault();
  const name = box.value.trim();
  put("");
  if (name) act({ action: "ask", name });
};

/** A question that got no answer goes back, before anything that has been typed since. */
export function giveBack(question) {
  put([question, box.value].filter(Boolean).join("\n"));
}

/** Shows the questions that the server does not show yet. */
export function showUnsent(pending) {
  const asked = pending.map(({ action }) => action).filter(({ action, id }) => action === "ask" && !log.querySelector(`[data-id="${id}"]`));
  const grew = asked.length > unsent.children.length;
  unsent.replaceChildren(...asked.map(({ name }) => make("p", "question waiting", name)));
  if (grew) log.scrollTop = log.scrollHeight;
}

/** With its question at the top. */
function scrollTo(answer) {
  log.scrollTop += answer.previousElementSibling.getBoundingClientRect().top - log.getBoundingClientRect().top - 8;
}

// When a phone is turned, the lines break elsewhere and the figure on the map would leave the screen.
let width = innerWidth;
addEventListener("resize", () => {
  const chosen = log.querySelector(".selected");
  if (chosen && innerWidth !== width) scrollTo(chosen);
  width = innerWidth;
});

/** Runs `draw`. A new answer is then shown from its top, where the figure is. */
export function following(draw) {
  const answers = () => [...log.querySelectorAll(".answer")];
  const [before, atTheEnd] = [answers(), log.scrollTop + log.clientHeight > log.scrollHeight - NEAR_THE_END_PX];
  draw();
  const now = answers();
  if (now.length && now.length !== before.length) {
    scrollTo(before.length ? now.at(-1) : (log.querySelector(".selected") ?? now.at(-1)));
  } else if (atTheEnd && log.querySelector(".working")) {
    log.scrollTop = log.scrollHeight;
  }
}
