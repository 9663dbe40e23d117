// The steps of teaching beside the map, from what `panel` in teaching.py sends.

import { make } from "./bus.js";
import { counted } from "./map-key.js";

const listed = new Intl.ListFormat("en-GB");

function chip({ label, colour, count }, chosen) {
  const [whole, pick, leave, swatch] = [make("span", "chip"), make("button"), make("button", "", "\u00d7"), make("i")];
  swatch.style.background = colour;
  pick.append(swatch, make("span", "", label), make("b", "", counted(count)));
  pick.setAttribute("aria-pressed", label === chosen);
  Object.assign(pick.dataset, { do: "choose", name: label });
  Object.assign(leave.dataset, { action: "leave out", name: label });
  leave.ariaLabel = leave.title = `Leave ${label} out of the teaching; the marks stay`;
  whole.append(pick, leave);
  return whole;
}

/** Which step is next, and the line that says so on the map. */
function stage({ classes, frame, areas, model, needed, crowded, unmarked }, { tool, own }) {
  if (!classes.length) return ["name", "First name the animal."];
  const things = listed.format(classes.map((one) => one.things));
  if (tool === "frame") return ["area", `Drag a rectangle round some ${things}.`];
  if (frame && (model || unmarked)) return ["click", `Click wrong dots and missed ${own.things}.`];
  if (frame) return ["click", `Click the middle of every ${own.thing} in the frame.`];
  if (model) return ["area", crowded ? "Zoom in to correct them." : ""];
  if (areas.length && !needed) return ["teach", "Teach it now, or draw another area."];
  if (unmarked) return ["area", "Draw an area, then put its dots right."];
  return ["click", `Click each ${own.thing}.`];
}

export function describeTeaching(panel, hint, state, editor) {
  const part = (name) => panel.querySelector(`.teach-${name}`);
  const button = (name) => panel.querySelector(`[data-do=${name}]`);
  const { classes, frame, inFrame, marks, needed, model, earlier } = state;
  const [now, advice] = stage(state, editor);
  for (const step of panel.querySelectorAll("[data-step]")) {
    step.ariaCurrent = step.dataset.step === now ? "step" : null;
    step.inert = !classes.length && step.dataset.step !== "name";
  }
  for (const one of panel.querySelectorAll("[data-when]")) one.hidden = (one.dataset.when === "taught") !== !!model;
  hint.textContent = advice;
  hint.hidden = !advice;

  part("classes").replaceChildren(...classes.map((one) => chip(one, editor.label)));
  panel.querySelector("[name=animal]").placeholder = classes.length ? "Another kind, if any" : "sheep, terns, pups\u2026";
  part("several").hidden = classes.length < 2;
  button("frame").setAttribute("aria-pressed", editor.tool === "frame");
  button("frame").textContent = frame ? "Draw it again" : model ? "Draw my own" : "Draw an area";
  button("propose").textContent = frame ? "Somewhere else" : "Show where it is least sure";
  button("propose").classList.toggle("primary", !frame);
  button("whole").hidden = !!(frame || model);
  button("unframe").hidden = button("complete").hidden = !frame;
  button("add").setAttribute("aria-pressed", editor.tool === "add");
  button("hide").setAttribute("aria-pressed", editor.hidden);
  button("undo").disabled = !state.undo;

  Object.assign(part("meter"), { max: marks + needed || 1, value: marks, hidden: !!model && !needed });
  const enough = frame ? "enough, once none in the frame is missing" : "enough to teach";
  const progress = `${counted(marks)} marked: ${needed ? `at least ${needed} more to teach it` : enough}.`;
  part("tally").textContent = !model || needed ? progress : frame ? `${counted(inFrame)} in the frame.` : "";
  button("teach").textContent = !model ? "Teach and count" : frame ? "Frame is right: teach again" : "Teach again";
  button("teach").classList.toggle("primary", !needed && (!model || !!frame || editor.edited));
  part("earlier").hidden = !earlier;
  part("earlier").querySelector("span").textContent = `Keep what it learnt from ${earlier}`;
  part("earlier").querySelector("input").checked = !state.alone;

  if (!model) return;
  part("count").textContent = listed.format(classes.map(({ count, thing, things }) => `${counted(count)} ${count === 1 ? thing : things}`));
  part("summary").replaceChildren(...model.summary.map((sentence) => make("li", "", sentence)));
  Object.assign(part("download"), { href: `/_/models/${model.name}`, download: `${model.title}-model.zip` });
}
