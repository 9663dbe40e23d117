// Paints boxes on one canvas. A Leaflet shape for each would stall at a few thousand.

import { XMAX, XMIN, YMAX, YMIN } from "./boxes.js";

const RIMMED_UP_TO = 4000;
const DOT_PX = 4;
const USUAL_LENGTH_PX = 20;

/** In screen pixels: small enough to leave the animal and its neighbours in sight, at any zoom. */
export const markerRadius = (length, scale) => Math.min(7, Math.max(3.5, 0.14 * (length ?? USUAL_LENGTH_PX) * scale));

// L.Canvas sizes, pans and zooms the canvas, and calls _draw whenever it needs painting.
export const BoxLayer = L.Canvas.extend({
  options: { padding: 0.15, pane: "boxes" },

  /** Each group is { offsets, colour, faint }, and later ones go on top. `length` is a point's animal's. */
  show(table, groups, length) {
    [this._table, this._groups, this._length] = [table, groups, length];
    if (this._map) this._redrawRequest ||= L.Util.requestAnimFrame(this._redraw, this);
  },

  _draw() {
    const scale = this._map.getZoomScale(this._map.getZoom(), 0);
    const origin = this._map.getPixelOrigin();
    const low = this._bounds.min.add(origin).divideBy(scale);
    const high = this._bounds.max.add(origin).divideBy(scale);
    const [table, pen] = [this._table, this._ctx];
    const inView = (at) =>
      table[at + XMAX] > low.x && table[at + XMIN] < high.x &&
      table[at + YMAX] > low.y && table[at + YMIN] < high.y;
    const groups = (this._groups ?? []).map((one) => ({ ...one, offsets: one.offsets.filter(inView) }));
    const crowded = groups.reduce((sum, { offsets }) => sum + offsets.length, 0) > RIMMED_UP_TO;

    for (const { offsets, colour, faint } of groups) {
      const dot = crowded ? 1 : faint ? 2 : DOT_PX;
      const radius = markerRadius(this._length, scale) * (faint ? 0.5 : 1);
      const paint = (style, width) => {
        pen.strokeStyle = pen.fillStyle = style;
        pen.lineWidth = width;
        for (const at of offsets) {
          const x = table[at + XMIN] * scale - origin.x;
          const y = table[at + YMIN] * scale - origin.y;
          const across = (table[at + XMAX] - table[at + XMIN]) * scale;
          const down = (table[at + YMAX] - table[at + YMIN]) * scale;
          const point = !across && !down;
          if (point && !crowded) {
            pen.beginPath();
            pen.arc(x, y, radius + width / 2 - 1, 0, 2 * Math.PI);
            pen.fill();
          } else if (across < DOT_PX && down < DOT_PX) {
            const side = point && !faint ? Math.round(radius) - 1 : dot + width - 1;
            pen.fillRect(Math.round(x + (across - side) / 2), Math.round(y + (down - side) / 2), side, side);
          } else {
            const snap = (width % 2) / 2;
            pen.strokeRect(Math.round(x) + snap, Math.round(y) + snap, Math.round(across), Math.round(down));
          }
        }
      };
      const bold = !crowded && !faint;
      // A dark rim keeps the colour legible on bright ground.
      if (bold) paint("rgb(0 0 0 / 0.55)", 4);
      paint(colour, bold ? 2 : 1);
    }
  },
});
