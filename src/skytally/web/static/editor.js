// Marking and correcting on the map: freely, one drawn cell at a time, or to teach a model.
// The server holds all the state.

import { act, bus, get, notify, patiently } from "./bus.js";
import { boundsOf, classOf, cornersOf, frameOf, inPlay, paint, same } from "./editor-layer.js";
import { describe } from "./editor-panel.js";
import { Pointer } from "./editor-pointer.js";
import { describeTeaching } from "./teach-panel.js";

const KEYS = {
  enter: "confirm", b: "back", n: "next", x: "reject", delete: "reject", backspace: "reject", d: "health", l: "alive",
  c: "class", a: "add", m: "area", h: "hide", u: "undo", escape: "leave",
};
const TOOLS = ["add", "area", "frame"];
const LOOK_MS = 400;
const SURROUND = { cell: 0.25, frame: 0.1 };
const WHOLE_PX = 1e9; // the server clips it to the image
const EDITS = ["reject", "add", "health", "class", "area", "cell", "undo"];

/** An edit that is sent `again` may have been stored before its reply was lost, and then the revision has moved on. */
async function post(body, again) {
  const send = (step) => get("/_/editor", "json", { method: "POST", body: JSON.stringify(step), headers: { "Content-Type": "application/json" } });
  if (again && EDITS.includes(body.do)) {
    const now = await send({ ...body, do: "look" });
    if (now.revision !== body.revision) return now;
  }
  return send(body);
}

export class Editor {
  /** `changed` is called when the editor opens or closes, or has too many boxes to show. `fit` shows the whole image. */
  constructor(map, element, changed, fit) {
    Object.assign(this, { map, element, changed, fit, state: null, steps: Promise.resolve() });
    this.panel = element.querySelector(".editor");
    this.teachPanel = element.querySelector(".teach");
    this.hint = element.querySelector(".teach-hint");
    this.layer = L.layerGroup().addTo(map);
    this.pointer = new Pointer(this);
    this.listen();
  }

  get active() {
    return this.state !== null;
  }

  /** The class that a click marks. */
  get own() {
    return this.state && classOf(this.state, this.label);
  }

  /** Screen pixels to one of the image's. */
  get scale() {
    return 2 ** this.map.getZoom();
  }

  listen() {
    const { element, panel, teachPanel, map } = this;
    const select = (name) => panel.querySelector(`[name=${name}]`);
    bus.addEventListener("edit", ({ detail }) => this.open(detail));
    // Work that failed or was stopped may still have stored the frame.
    bus.addEventListener("failed", () => this.active && this.send());
    element.addEventListener("click", ({ target, detail: clicks }) => {
      const button = target.closest("[data-do]");
      if (button && clicks) this.focus(); // or Enter would press the same button again
      if (button && !clicks && TOOLS.includes(button.dataset.do)) this.focus(true);
      if (button && (clicks < 2 || button.dataset.do === "undo")) this.command(button.dataset.do, button.dataset.name);
    });
    teachPanel.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      const { animal } = event.target.elements;
      if (animal.value.trim()) this.steps.then(() => act({ action: "mark", name: animal.value }));
    };
    panel.addEventListener("change", () => this.focus());
    select("label").onchange = ({ target }) => {
      const asked = { action: this.sampling ? "check" : "correct", name: target.value };
      this.steps.then(() => act(asked)); // opening the other class would drop the edits that wait
      target.value = this.label; // until the other class's boxes have come, which may fail
    };
    select("to").onchange = ({ target: { value } }) => this.onSelected(() => ({ do: "class", to: value }));
    select("margin").onchange = () => this.send();
    document.addEventListener("keydown", (event) => this.key(event));
    map.on("zoomend", () => this.active && this.show());
    map.on("moveend", () => this.active && !this.sampling && this.send());
  }

  /** `steered` shows the crosshair, for someone who has no pointer. */
  focus(steered = false) {
    if (steered) this.map.getContainer().classList.add("steered");
    this.map.getContainer().focus({ preventScroll: true });
  }

  /** `image`, `label` and `sampling` are as `EditorStep` in correcting.py has them. */
  async open({ image, label, sampling = false, teaching = false, taught = false, adapted = false }) {
    const goingOn = this.active && teaching && this.teaching;
    if (!goingOn) {
      this.close();
      Object.assign(this, { image, sampling, teaching, hidden: false, selected: null, position: null, passed: [], session: {} });
    }
    this.label = label || this.label || "";
    if (taught || !goingOn) this.edited = adapted;
    await this.send();
    if (!this.active) return;
    const { frame, model, areas } = this.state;
    const marking = this.own?.side ? "add" : "point";
    this.use(teaching ? (this.own && !(frame || model || areas.length || this.own.count) ? "frame" : "point") : sampling ? marking : "select");
    this.changed();
    if (taught && !frame) this.fit();
    setTimeout(() => this.active && this.map.doubleClickZoom.disable()); // after Drawing lets go of it
    const animal = this.teachPanel.querySelector("[name=animal]");
    animal.value = "";
    if (this.own) this.focus();
    else animal.focus();
  }

  close() {
    if (!this.active) return;
    this.session = null;
    this.use("select");
    this.state = null;
    this.panel.hidden = this.teachPanel.hidden = this.hint.hidden = true;
    this.element.classList.remove("editing");
    this.layer.clearLayers();
    this.map.doubleClickZoom.enable();
    this.changed();
  }

  /** Earlier answers keep the boxes that they had, so a new one shows the effect. */
  async finish() {
    await this.steps;
    if (!this.active) return;
    const { edited, sampling, state, own } = this;
    this.close();
    if (edited && own) act({ action: "ask", name: sampling ? `How many ${own.things} are there really?` : state.question });
  }

  /** Shows what another tab or visitor has corrected. */
  catchUp(revision) {
    if (this.active) this.send(() => revision > this.state.revision && {});
  }

  /** Steps go one at a time, and wait through a cut. `step` is called when its turn comes, and may return null for none. */
  send(step = () => ({})) {
    const { session } = this;
    this.steps = this.steps.then(async () => {
      const wanted = session === this.session && step();
      if (!wanted) return;
      try {
        await this.request(wanted, session);
      } catch (error) {
        notify(error.message);
        if (wanted.do) await this.request({}, session).catch(() => {});
      }
    });
    return this.steps;
  }

  async request(step, session) {
    const { image, label, sampling, teaching, position, state } = this;
    const view = cornersOf(this.map.getBounds().pad(0.2));
    const margin = Number(this.panel.querySelector("[name=margin]").value);
    const body = { image, label, sampling, teaching, position, view, margin, revision: state?.revision, ...step };
    const next = await patiently((again) => post(body, again), () => session === this.session);
    if (!next) return;
    this.state = next;
    if (!this.own) this.label = next.classes[0]?.label ?? "";
    this.edited ||= EDITS.includes(step.do);
    const moved = next.sample && next.sample.position !== position;
    if (moved) {
      Object.assign(this, { position: next.sample.position, selected: null, hidden: false });
      this.unseen = setTimeout(() => ((this.unseen = null), this.active && this.show()), LOOK_MS);
    }
    if (step.do === "undo" && !sampling) this.reveal(state.undo.box);
    // The editor does not draw changes, so nothing else would show what was undone.
    if (step.do === "undo" && state.undo.kind === "verdict") notify("Your verdict on a change was taken back. See the Changes tab.", "note");
    if (step.do === "add" && this.own.side) this.selected = step.box;
    this.show();
    if (state && next.crowded !== state.crowded) this.changed();
    if (moved || !same(next.frame, state?.frame)) this.showFrame();
  }

  /** Nothing changes out of sight. */
  reveal(box) {
    const centre = box && boundsOf(box).getCenter();
    if (centre && !this.map.getBounds().contains(centre)) this.map.panTo(centre, { animate: false });
  }

  /** Zooms to the drawn cell or the area being marked, and says whether there is one. */
  showFrame() {
    const frame = frameOf(this.state);
    if (frame && this.map.getContainer().clientWidth) {
      this.map.invalidateSize({ animate: false });
      this.map.fitBounds(boundsOf(frame).pad(SURROUND[this.sampling ? "cell" : "frame"]), { animate: false });
    }
    return !!frame;
  }

  get chosen() {
    return this.state.boxes.find(({ box }) => same(box, this.selected));
  }

  show() {
    this.panel.hidden = this.teaching;
    this.teachPanel.hidden = !this.teaching;
    this.element.classList.add("editing");
    paint(this.layer, this.state, this);
    if (this.teaching) describeTeaching(this.teachPanel, this.hint, this.state, this);
    else describe(this.panel, { ...this.state, ...this.own }, { ...this, tool: this.tool ?? "select", selected: this.chosen });
  }

  use(tool) {
    this.tool = tool;
    this.pointer.use(tool);
    this.show();
  }

  /** Selecting waits its turn too, so quick keys act on the box that was meant. */
  select(pick) {
    this.send(() => {
      this.selected = pick()?.box;
      this.show();
    });
  }

  onSelected(step) {
    this.send(() => this.chosen && { box: this.chosen.box, label: this.chosen.label, ...step(this.chosen) });
  }

  command(name, label) {
    const { position, state, teaching } = this;
    const classes = this.panel.querySelector("[name=to]");
    const toggled = (tool) => this.own && this.use(this.tool !== tool ? tool : teaching ? "point" : "select");
    const framed = (step) => (this.use("point"), this.send(step));
    const following = () => {
      const boxes = inPlay(this.state, cornersOf(this.map.getBounds()));
      return boxes[(boxes.indexOf(this.chosen) + 1) % boxes.length];
    };
    const commands = {
      // A second press, before the next cell has appeared or just after, must not confirm it unseen.
      confirm: () => this.sampling && !this.unseen && this.send(() => this.position === position && { do: "cell" }),
      back: () => position > 0 && this.send(() => ({ position: position - 1 })),
      next: () => this.select(following),
      reject: () => this.onSelected(() => ({ do: "reject" })),
      alive: () => this.own?.health && this.onSelected(() => ({ do: "health", health: "alive" })),
      health: () => this.own?.health && this.onSelected(({ health }) => ({ do: "health", health: health === "dead" ? "alive" : "dead" })),
      class: () => this.chosen && !teaching && !classes.hidden && (classes.focus(), classes.showPicker?.()),
      add: () => toggled(this.tool === "point" && !teaching ? "point" : "add"),
      area: () => this.sampling || toggled(teaching ? "frame" : "area"),
      hide: () => ((this.hidden = !this.hidden), this.show()),
      undo: () => this.send(() => {
        const { undo } = this.state;
        if (undo?.elsewhere) notify(`The last change was to the ${undo.elsewhere}. Choose that class to undo it.`, "note");
        return undo && !undo.elsewhere && { do: "undo" };
      }),
      leave: () => (this.chosen ? this.select(() => null) : this.tool === "frame" ? this.use("point") : this.finish()),
      done: () => this.finish(),
      choose: () => ((this.label = label), this.show()),
      frame: () => toggled("frame"),
      whole: () => framed(() => ({ do: "frame", box: [0, 0, WHOLE_PX, WHOLE_PX] })),
      unframe: () => framed(() => ({ do: "frame" })),
      complete: () => this.send(() => this.state.frame && { do: "area", box: this.state.frame }).then(() => this.active && this.fit()),
      propose: () => framed(() => ({ do: "propose", passed: (this.passed = [...this.passed, ...(this.state.frame ? [this.state.frame] : [])]) })),
      alone: () => this.send(() => ({ do: "alone" })),
      adapt: () => this.steps.then(() => act({ action: "adapt", name: this.label })),
      teach: () => this.steps.then(() => act({ action: "teach" })),
      sample: () => this.steps.then(() => act({ action: "check", name: this.label })),
    };
    if (state) commands[name]();
  }

  key(event) {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    const key = event.key.toLowerCase();
    const elsewhere = target.closest("input, textarea, select") || (key === "enter" && target.closest("button, a, summary"));
    if (!this.active || elsewhere || !this.map.getContainer().offsetParent || altKey) return;
    const numbered = this.teaching && !ctrlKey && !metaKey && this.state.classes[key - 1];
    if (numbered) return this.command("choose", numbered.label);
    const name = ctrlKey || metaKey ? key === "z" && !event.shiftKey && "undo" : KEYS[key];
    if (!name) return;
    event.preventDefault();
    if (!repeat) this.command(name);
  }
}
