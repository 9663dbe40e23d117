// Paints boxes on one canvas. A Leaflet shape for each would stall at a few thousand.

import { CORNERS, FIRST, XMAX, XMIN, YMAX, YMIN } from "./boxes.js";

const RIMMED_UP_TO = 4000;
const RINGED_UP_TO = 100;
const RING_PX = 9;
const NEW_RING = 255;
const DOT_PX = 4;
const AREA_OPACITY = "50";
// A dark rim keeps the colour legible on bright ground.
const RIM = "rgb(0 0 0 / 0.55)";
export const USUAL_LENGTH_PX = 20;

/** In screen pixels: small enough to leave the animal and its neighbours in sight, at any zoom. */
export const markerRadius = (length, scale) => Math.min(7, Math.max(3.5, 0.14 * (length ?? USUAL_LENGTH_PX) * scale));

function strokeOutline(pen, corners, x, y, across, down) {
  pen.beginPath();
  for (let at = 2; at < corners.length; at += 2) {
    if (corners[at] === NEW_RING) pen.closePath();
    else pen[corners[at - 2] === NEW_RING ? "moveTo" : "lineTo"](x + (across * corners[at]) / 254, y + (down * corners[at + 1]) / 254);
  }
  pen.closePath();
  pen.stroke();
}

function paintAreas(pen, paths, colour, scale, origin) {
  pen.save();
  pen.transform(scale, 0, 0, scale, -origin.x, -origin.y);
  pen.lineJoin = "round";
  pen.fillStyle = `${colour}${AREA_OPACITY}`;
  for (const path of paths) pen.fill(path, "evenodd");
  for (const [style, width] of [[RIM, 4], [colour, 2]]) {
    [pen.strokeStyle, pen.lineWidth] = [style, width / scale];
    for (const path of paths) pen.stroke(path);
  }
  pen.restore();
}

// L.Canvas sizes, pans and zooms the canvas, and calls _draw whenever it needs painting.
export const BoxLayer = L.Canvas.extend({
  options: { padding: 0.15, pane: "boxes" },

  /** Each group is { offsets, colour, faint, shape }, and later ones go on top. */
  show(boxes, groups) {
    [this._boxes, this._groups] = [boxes, groups];
    if (this._map) this._redrawRequest ||= L.Util.requestAnimFrame(this._redraw, this);
  },

  _draw() {
    const scale = this._map.getZoomScale(this._map.getZoom(), 0);
    const origin = this._map.getPixelOrigin();
    const low = this._bounds.min.add(origin).divideBy(scale);
    const high = this._bounds.max.add(origin).divideBy(scale);
    const [{ table, corners, length }, pen] = [this._boxes ?? {}, this._ctx];
    const inView = (at) =>
      table[at + XMAX] > low.x && table[at + XMIN] < high.x &&
      table[at + YMAX] > low.y && table[at + YMIN] < high.y;
    const groups = (this._groups ?? []).map((one) => ({ ...one, offsets: one.offsets.filter(inView) }));
    const crowded = groups.reduce((sum, { offsets }) => sum + offsets.length, 0) > RIMMED_UP_TO;

    for (const { offsets, colour, faint, shape } of groups) {
      if (shape === "area") {
        paintAreas(pen, offsets.map((at) => this._boxes.path(at)), colour, scale, origin);
        continue;
      }
      const dot = crowded ? 1 : faint ? 2 : DOT_PX;
      const radius = markerRadius(length, scale) * (faint ? 0.5 : 1);
      const paint = (style, width) => {
        pen.strokeStyle = pen.fillStyle = style;
        pen.lineWidth = width;
        for (const at of offsets) {
          const x = table[at + XMIN] * scale - origin.x;
          const y = table[at + YMIN] * scale - origin.y;
          const across = (table[at + XMAX] - table[at + XMIN]) * scale;
          const down = (table[at + YMAX] - table[at + YMIN]) * scale;
          const point = !across && !down;
          if (shape === "place") {
            // A ring, which shows that the ground inside it is bare.
            pen.beginPath();
            pen.arc(x, y, radius + 2, 0, 2 * Math.PI);
            pen.stroke();
          } else if (point && !crowded) {
            pen.beginPath();
            pen.arc(x, y, radius + width / 2 - 1, 0, 2 * Math.PI);
            pen.fill();
          } else if (across < DOT_PX && down < DOT_PX) {
            const side = point && !faint ? Math.round(radius) - 1 : dot + width - 1;
            // A few specks on a large image would never be found, so each has a ring round it.
            if (!faint && offsets.length <= RINGED_UP_TO) {
              pen.beginPath();
              pen.arc(x + across / 2, y + down / 2, RING_PX, 0, 2 * Math.PI);
              pen.stroke();
            }
            pen.fillRect(Math.round(x + (across - side) / 2), Math.round(y + (down - side) / 2), side, side);
          } else if (table[at + CORNERS] && !crowded) {
            strokeOutline(pen, corners.subarray(2 * table[at + FIRST], 2 * (table[at + FIRST] + table[at + CORNERS])), x, y, across, down);
          } else {
            const snap = (width % 2) / 2;
            pen.strokeRect(Math.round(x) + snap, Math.round(y) + snap, Math.round(across), Math.round(down));
          }
        }
      };
      const bold = shape === "place" || (!crowded && !faint);
      if (bold) paint(RIM, 4);
      paint(colour, bold ? 2 : 1);
    }
  },
});
