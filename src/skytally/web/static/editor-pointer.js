// What a click or a drag on the map means while the editor is open.

import { notify } from "./bus.js";
import { boundsOf, boxAt, cornersOf, dot, dotAt, radiusOf } from "./editor-layer.js";

const A_DRAG_PX = 6;
const DOUBLE_CLICK = { ms: 500, px: 4 };
/** How far beyond a dot each way of pointing still hits it. A mouse must be able to mark its neighbour. */
const SLACK_PX = { mouse: 0.5, touch: 7, select: 6, right: 12 };
const SKETCH = { color: "#fff", weight: 2, dashArray: "6 5", interactive: false };
const DRAGS_THE_MAP = ["select", "point"];

const rounded = (corners) => corners.map((value) => Math.round(value * 10) / 10);

export class Pointer {
  constructor(editor) {
    Object.assign(this, { editor, map: editor.map, last: null });
    this.ring = L.circleMarker([0, 0], { interactive: false, fill: false, color: "#fff", weight: 2 });
    this.map.getContainer().addEventListener("pointerdown", (event) => this.press(event));
    this.map.on("mousemove", ({ latlng }) => this.hover(latlng));
    this.sketch = L.rectangle([[0, 0], [0, 0]], SKETCH);
    this.map.on("move", () => this.corner && this.sketch.setBounds([this.corner, this.map.getCenter()]));
    this.map.on("contextmenu", (event) => this.rightClick(event));
  }

  use(tool) {
    this.corner = null;
    this.sketch.remove();
    this.map.dragging[DRAGS_THE_MAP.includes(tool) ? "enable" : "disable"]();
    this.map.getContainer().classList.toggle("sketching", tool !== "select");
    this.hover(null);
  }

  /** In the image's pixels. */
  reach(slack) {
    const { state, scale } = this.editor;
    return (radiusOf(state, scale) + slack) / scale;
  }

  /** Shows beforehand that a click would take a dot away, and not add one. */
  hover(place) {
    const { active, state, own, tool, hidden, scale } = this.editor;
    const marking = place && active && own && !own.side && tool !== "select" && !hidden;
    const under = marking && dotAt(state.boxes, place, this.reach(SLACK_PX.mouse));
    const container = this.map.getContainer();
    container.classList.toggle("on-a-dot", !!under);
    container.title = !under ? "" : under.label === own.label ? "Click to remove" : `Click to make it ${own.thing}`;
    if (!under) return void this.ring.remove();
    this.ring.setLatLng(boundsOf(under.box).getCenter()).setRadius(radiusOf(state, scale) + 4).addTo(this.map);
  }

  press(down) {
    const { map, editor } = this;
    if (!editor.active || down.button !== 0 || !down.isPrimary) return;
    const [start, { tool }] = [map.mouseEventToLatLng(down), editor];
    const draws = !DRAGS_THE_MAP.includes(tool);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const outline = L.rectangle([start, start], SKETCH);
    const listening = new AbortController();
    const on = (type, handler) => document.addEventListener(type, handler, { signal: listening.signal });
    const end = () => (listening.abort(), outline.remove());
    let dragged = false;
    on("pointermove", (move) => {
      dragged ||= apart(move, down) > A_DRAG_PX;
      if (draws) outline.setBounds([start, map.mouseEventToLatLng(move)]).addTo(map);
    });
    on("pointercancel", end);
    on("pointerdown", (other) => other !== down && end()); // a second finger: it is a pinch
    on("pointerup", (up) => {
      end();
      if (!editor.active) return;
      editor.focus();
      if (apart(up, down) > A_DRAG_PX && draws) this.draw(tool, cornersOf(L.latLngBounds(start, map.mouseEventToLatLng(up))));
      if (dragged || apart(up, down) > A_DRAG_PX) return;
      const { last } = this;
      this.last = up;
      if (last && down.timeStamp - last.timeStamp < DOUBLE_CLICK.ms && apart(up, last) < DOUBLE_CLICK.px) return;
      this.click(start, SLACK_PX[down.pointerType] ?? SLACK_PX.mouse);
    });
  }

  /** Space, at the crosshair. An area takes two: one at a corner, and one at the opposite corner. */
  key(place) {
    const { editor, map, corner } = this;
    if (editor.tool === "add" && editor.own?.side) return this.addAt(place);
    if (!["area", "frame"].includes(editor.tool)) return this.click(place, SLACK_PX.select);
    if (corner) return this.draw(editor.tool, cornersOf(L.latLngBounds(corner, place)));
    this.corner = place;
    this.sketch.setBounds([place, place]).addTo(map);
  }

  click(place, slack) {
    const { editor } = this;
    const { state, own, tool, scale } = editor;
    if (!own) return notify("Name the animal first.", "note");
    if (own.side || tool === "select") {
      const under = dotAt(state.boxes, place, this.reach(SLACK_PX.select)) ?? boxAt(state.boxes, place, 2 / scale);
      if (under && editor.hidden) editor.command("hide");
      return under || tool !== "add" ? editor.select(() => under) : this.addAt(place);
    }
    if (!this.canSee()) return;
    const reach = this.reach(slack);
    // It shows at once, though the step may have to wait for earlier ones.
    const waiting = dot(place, radiusOf(state, scale), own.colour, true);
    if (!dotAt(state.boxes, place, reach)) waiting.addTo(this.map);
    const step = () => {
      const under = dotAt(editor.state.boxes, place, reach);
      if (!under) return { do: "add", label: own.label, box: rounded([place.lng, place.lat, place.lng, place.lat]) };
      return { do: under.label === own.label ? "reject" : "class", box: under.box, label: under.label, to: own.label };
    };
    if (tool === "frame") editor.use("point");
    editor.send(step).then(() => (waiting.remove(), this.hover(null)));
  }

  /** A box of the usual size. */
  addAt({ lng, lat }) {
    const half = this.editor.own.side / 2;
    this.draw("add", [lng - half, lat - half, lng + half, lat + half]);
  }

  rightClick({ latlng, originalEvent }) {
    const { editor } = this;
    if (!editor.active || editor.hidden) return;
    originalEvent.preventDefault();
    const reach = this.reach(SLACK_PX.right);
    editor.send(() => {
      const under = dotAt(editor.state.boxes, latlng, reach);
      return under && { do: "reject", box: under.box, label: under.label };
    });
  }

  /** Nothing is changed unseen: hidden marks come back first. */
  canSee() {
    const { editor } = this;
    if (editor.state.crowded) return notify("Zoom in to correct them.", "note");
    if (!editor.hidden) return true;
    editor.command("hide");
  }

  draw(tool, corners) {
    const { editor } = this;
    if (tool !== "frame" && editor.state.crowded) return notify("Zoom in until the boxes show.", "note");
    // Beside trees whose health is on show, a new one is drawn as alive, and so it is stored.
    const [health, { label }] = [editor.own.hasHealth ? "alive" : "", editor];
    editor.hidden = false;
    editor.send(() => ({ do: tool, label, box: rounded(corners), health }));
    if (tool !== "add") editor.use(editor.teaching ? "point" : "select");
  }
}
