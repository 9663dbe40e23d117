// Correcting boxes on the map, freely or one drawn cell at a time. The server holds all the state.

import { act, bus, get, notify } from "./bus.js";
import { boundsOf, boxAt, cornersOf, inPlay, paint, same } from "./editor-layer.js";
import { describe } from "./editor-panel.js";

const KEYS = {
  enter: "confirm", b: "back", n: "next", x: "reject", delete: "reject", backspace: "reject", d: "health",
  c: "class", a: "add", m: "area", h: "hide", u: "undo", escape: "leave",
};
const A_DRAG_PX = 6;
const SURROUND = 0.25;

export class Editor {
  /** `changed` is called when the editor opens or closes. */
  constructor(map, element, changed) {
    Object.assign(this, { map, element, changed, state: null, steps: Promise.resolve() });
    this.panel = element.querySelector(".editor");
    this.layer = L.layerGroup().addTo(map);
    this.listen();
  }

  get active() {
    return this.state !== null;
  }

  listen() {
    const { element, panel, map } = this;
    const select = (name) => panel.querySelector(`[name=${name}]`);
    element.querySelector(".tool-correct").onclick = () => act({ action: "correct" });
    element.querySelector(".tool-check").onclick = () => act({ action: "check" });
    bus.addEventListener("edit", ({ detail }) => this.open(detail));
    panel.addEventListener("click", ({ target, detail: byMouse }) => {
      const name = target.closest("[data-do]")?.dataset.do;
      if (name && byMouse) this.focus(); // or Enter would press the same button again
      if (name) this.command(name);
    });
    panel.addEventListener("change", () => this.focus());
    select("label").onchange = ({ target }) => {
      act({ action: this.sampling ? "check" : "correct", name: target.value });
      target.value = this.label; // until the other class's boxes have come, which may fail
    };
    select("to").onchange = ({ target: { value } }) => this.onSelected(() => ({ do: "class", to: value }));
    select("margin").onchange = () => this.send();
    document.addEventListener("keydown", (event) => this.key(event));
    map.getContainer().addEventListener("pointerdown", (event) => this.press(event));
    map.on("moveend", () => this.active && !this.sampling && this.send());
  }

  focus() {
    this.map.getContainer().focus({ preventScroll: true });
  }

  /** `image`, `label` and `sampling` are as `Step` in correcting.py has them. */
  async open({ image, label, sampling }) {
    this.close();
    Object.assign(this, { image, label, sampling, hidden: false, selected: null, edited: false, position: null });
    this.session = {};
    await this.send();
    if (!this.active) return;
    this.use(sampling ? "add" : "select");
    this.changed();
    setTimeout(() => this.active && this.map.doubleClickZoom.disable()); // after Drawing lets go of it
    this.focus();
  }

  close() {
    if (!this.active) return;
    this.session = null;
    this.use("select");
    this.state = null;
    this.panel.hidden = true;
    this.element.classList.remove("editing");
    this.layer.clearLayers();
    this.map.doubleClickZoom.enable();
    this.changed();
  }

  /** Earlier answers keep the boxes that they had, so a new one shows the effect. */
  async finish() {
    await this.steps;
    if (!this.active) return;
    const { edited, sampling, state } = this;
    this.close();
    if (edited) act({ action: "ask", name: `How many ${state.things} are there${sampling ? " really" : ""}?` });
  }

  /** Steps go one at a time. `step` is called when its turn comes, and may return null for none. */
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
    const { image, label, sampling, position, state } = this;
    const view = cornersOf(this.map.getBounds().pad(0.2));
    const margin = Number(this.panel.querySelector("[name=margin]").value);
    const body = JSON.stringify({ image, label, sampling, position, view, margin, revision: state?.revision, ...step });
    const reply = await get("/_/editor", { method: "POST", body, headers: { "Content-Type": "application/json" } });
    const next = await reply.json();
    if (session !== this.session) return;
    this.state = next;
    this.edited ||= Boolean(step.do);
    const moved = next.sample && next.sample.position !== position;
    if (moved) Object.assign(this, { position: next.sample.position, selected: null, hidden: false });
    if (step.do === "add") this.selected = step.box;
    this.show();
    if (moved) this.frameCell();
  }

  frameCell() {
    if (!this.state?.sample || !this.map.getContainer().clientWidth) return;
    this.map.invalidateSize({ animate: false });
    this.map.fitBounds(boundsOf(this.state.sample.cell).pad(SURROUND), { animate: false });
  }

  get chosen() {
    return this.state.boxes.find(({ box }) => same(box, this.selected));
  }

  show() {
    this.panel.hidden = false;
    this.element.classList.add("editing");
    paint(this.layer, this.state, this);
    describe(this.panel, this.state, { tool: this.tool ?? "select", hidden: this.hidden, selected: this.chosen });
  }

  use(tool) {
    this.tool = tool;
    this.map.dragging[tool === "select" ? "enable" : "disable"]();
    this.map.getContainer().classList.toggle("sketching", tool !== "select");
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
    this.send(() => this.chosen && { box: this.chosen.box, ...step(this.chosen) });
  }

  command(name) {
    const { position, state } = this;
    const classes = this.panel.querySelector("[name=to]");
    const toggled = () => this.use(this.tool === name ? "select" : name);
    const following = () => {
      const boxes = inPlay(this.state, cornersOf(this.map.getBounds()));
      return boxes[(boxes.indexOf(this.chosen) + 1) % boxes.length];
    };
    const commands = {
      // A second press before the next cell has appeared must not confirm it unseen.
      confirm: () => this.sampling && this.send(() => this.position === position && { do: "cell" }),
      back: () => position > 0 && this.send(() => ({ position: position - 1 })),
      next: () => this.select(following),
      reject: () => this.onSelected(() => ({ do: "reject" })),
      health: () => this.label === "Tree" && this.onSelected(({ health }) => ({ do: "health", health: health === "dead" ? "alive" : "dead" })),
      class: () => this.chosen && !classes.hidden && (classes.focus(), classes.showPicker?.()),
      add: toggled,
      area: () => this.sampling || toggled(),
      hide: () => ((this.hidden = !this.hidden), this.show()),
      undo: () => this.send(() => this.state.undo && { do: "undo" }),
      leave: () => (this.chosen ? this.select(() => null) : this.finish()),
      done: () => this.finish(),
    };
    if (state) commands[name]();
  }

  key(event) {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    const key = event.key.toLowerCase();
    const elsewhere = target.closest("input, textarea, select") || (key === "enter" && target.closest("button, a, summary"));
    if (!this.active || elsewhere || !this.panel.offsetParent || altKey) return;
    const name = ctrlKey || metaKey ? key === "z" && !event.shiftKey && "undo" : KEYS[key];
    if (!name) return;
    event.preventDefault();
    if (!repeat) this.command(name);
  }

  press(down) {
    if (!this.active || down.button !== 0 || !down.isPrimary || down.target.closest(".leaflet-control")) return;
    const { map, tool } = this;
    const start = map.mouseEventToLatLng(down);
    const dragged = ({ clientX, clientY }) => Math.hypot(clientX - down.clientX, clientY - down.clientY) > A_DRAG_PX;
    const outline = L.rectangle([start, start], { color: "#fff", weight: 2, dashArray: "6 5", interactive: false });
    const listening = new AbortController();
    const on = (type, handler) => document.addEventListener(type, handler, { signal: listening.signal });
    const end = () => (listening.abort(), outline.remove());
    on("pointermove", (move) => tool !== "select" && outline.setBounds([start, map.mouseEventToLatLng(move)]).addTo(map));
    on("pointercancel", end);
    on("pointerup", (up) => {
      end();
      this.focus();
      if (!this.active) return;
      if (!dragged(up)) return this.click(start);
      if (tool !== "select") this.draw(tool, cornersOf(L.latLngBounds(start, map.mouseEventToLatLng(up))));
    });
  }

  click(point) {
    const under = boxAt(this.state.boxes, point, 2 / 2 ** this.map.getZoom());
    if (under && this.hidden) this.command("hide");
    if (under || this.tool !== "add") return this.select(() => under);
    const half = this.state.side / 2;
    this.draw("add", [point.lng - half, point.lat - half, point.lng + half, point.lat + half]);
  }

  draw(tool, corners) {
    if (this.state.crowded) return notify("Zoom in until the boxes show.", "note");
    // Beside trees whose health is on show, a new one is drawn as alive, and so it is stored.
    const health = this.state.hasHealth ? "alive" : "";
    this.hidden = false;
    this.send(() => ({ do: tool, box: corners.map((value) => Math.round(value * 10) / 10), health }));
    if (tool === "area") this.use("select");
  }
}
