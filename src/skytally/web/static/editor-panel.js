// The editor's words and buttons, from what `take_step` in correcting.py sends.

import { make } from "./bus.js";
import { row } from "./map-key.js";

const UNDONE = {
  reject: "the rejection", add: "the new mark", change: "the change", area: "the checked area",
  cell: "the checked cell", sheet: "the sheet's counts", reset: "the reset", adapt: "applying the corrections to all",
  verdict: "the verdict on a change",
};
const HINTS = {
  animals: "Click each one that has no dot, or drag round it. Click a dot to remove it.",
  select: "Click a box to select it. Drag to move the map.",
  add: "Click a box to select it. To add one, drag round the thing or click its centre.",
  area: "Drag round an area in which every box is right and none is missing.",
};

const whole = (number) => Math.round(number).toLocaleString("en");
const cells = (count, kind = "") => `${whole(count)} ${kind}${count === 1 ? "cell" : "cells"}`;

function progress({ sample, thing, things, side }) {
  const { position, checked, goal, drawn, inCell, onSheet } = sample;
  const title = position < goal ? `Cell ${position + 1} of ${goal}` : `Cell ${position + 1}`;
  const [one, many] = side ? ["box", "boxes"] : [thing, things];
  const boxes = `${whole(inCell)} ${inCell === 1 ? one : many} centred in the frame.`;
  if (onSheet !== null) return [`${title}, checked`, `${boxes} A sheet gave ${whole(onSheet)}; confirming replaces that.`];
  if (checked === drawn) return [`${title}, checked`, `${boxes} There are no more cells to check.`];
  if (position < checked) return [`${title}, checked`, boxes];
  if (!side) return [title, `${boxes} Click missed ones and wrong dots.`];
  return [title, `${boxes} Reject any that are wrong, and click or drag round any ${things} that have none.`];
}

function result({ sample, things }) {
  const { total, interval, complete, checked, fewest, goal, more } = sample;
  if (total === null) return [`An estimate appears after ${cells(fewest)}.`, ""];
  if (complete) return [`${whole(total)} ${things}, with every cell checked.`, ""];
  const figure = `About ${whole(total)} ${things} (95% interval ${interval.map(whole).join(" to ")}), from ${cells(checked)}.`;
  if (checked < goal || more === null) return [figure, ""];
  return [figure, more ? `About ${cells(more, "more ")} for` : "That is within"];
}

export function describe(panel, state, { tool, selected, hidden, unseen, image }) {
  const part = (name) => panel.querySelector(`.editor-${name}`);
  const button = (name) => panel.querySelector(`[data-do=${name}]`);
  const { sample, label, labels } = state;
  const raw = state.byHand ? " marked" : state.raw === state.count ? "" : ` (${whole(state.raw)} before corrections)`;
  const hint = HINTS[tool === "add" && !state.side ? "animals" : tool];
  const [title, detail] = sample
    ? progress(state)
    : [`${whole(state.count)} ${state.count === 1 ? state.thing : state.things}${raw}`, state.crowded ? "Zoom in to see and correct the boxes." : hint];
  part("title").textContent = title;
  part("detail").textContent = detail;
  for (const one of panel.querySelectorAll("[data-only]")) one.hidden = (one.dataset.only === "sample") !== !!sample;
  if (sample) {
    const [figure, more] = result(state);
    part("estimate").textContent = figure;
    part("more").hidden = !more;
    part("more").firstElementChild.textContent = more;
    Object.assign(panel.querySelector("progress"), { max: sample.goal, value: sample.checked });
    button("confirm").ariaDisabled = !!unseen;
    button("back").disabled = sample.position === 0;
  }
  for (const name of ["label", "to"]) {
    const select = panel.querySelector(`[name=${name}]`);
    const names = name === "to" ? labels.filter((one) => one !== label) : labels;
    const options = names.map((one) => Object.assign(make("option", "", one), { value: one }));
    if (name === "to") options.unshift(Object.assign(make("option", "", "Change class…"), { value: "" }));
    select.replaceChildren(...options);
    select.value = name === "to" ? "" : label;
    select.hidden = labels.length < 2;
  }
  panel.querySelector("[name=to]").disabled = button("reject").disabled = button("health").disabled = !selected;
  button("alive").disabled = !selected;
  button("health").hidden = button("alive").hidden = !state.health;
  button("health").setAttribute("aria-pressed", selected?.health === "dead");
  button("alive").setAttribute("aria-pressed", selected?.health === "alive");
  button("adapt").hidden = !!sample || !state.canAdapt;
  part("key").replaceChildren(...key(state, selected));
  button("undo").disabled = !state.undo;
  button("undo").title = !state.undo || state.undo.elsewhere ? "" : `Undo ${UNDONE[state.undo.kind]}`;
  button("add").setAttribute("aria-pressed", tool === "add" || tool === "point");
  button("area").setAttribute("aria-pressed", tool === "area");
  button("hide").setAttribute("aria-pressed", hidden);
  for (const link of panel.querySelectorAll("[data-save]")) link.href = `/_/images/${image}/${link.dataset.save}?${new URLSearchParams({ label })}`;
}

function key({ health, healthColours, colour, side }, selected) {
  const names = { alive: "Alive", dead: "Dead", unsure: "Unsure", "": "Health not known" };
  const rows = Object.keys(names).filter((word) => health?.[word]).map((word) => {
    const line = row(names[word], healthColours[word] ?? colour, health[word], word ? "box" : "unknown");
    line.classList.toggle("chosen", selected?.health === word);
    return line;
  });
  return [...rows, make("p", "", `A ${side ? "green dot marks a box" : "white rim marks one"} that you drew or confirmed, and a cross one that you rejected.`)];
}
