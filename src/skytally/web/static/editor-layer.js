// What the editor shows on the map: boxes that count, rejected ones, checked areas and the drawn cell.

const STILL = { interactive: false, fill: false };
const RIM = { ...STILL, color: "#000", opacity: 0.55 };
const CHECKED = "#34d399";
const FAR_PX = 1e6;

export const boundsOf = ([left, top, right, bottom]) => L.latLngBounds([top, left], [bottom, right]);
export const cornersOf = (bounds) => [bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth()];
export const same = (a, b) => `${a}` === `${b}`;

function centredIn([left, top, right, bottom], cell) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x >= cell[0] && x < cell[2] && y >= cell[1] && y < cell[3];
}

/** The boxes that a key can step through: those of the cell or the view, from the top down. */
export function inPlay({ boxes, sample }, view) {
  const own = boxes.filter(({ box }) => centredIn(box, sample?.cell ?? view));
  return own.sort((a, b) => a.box[1] + a.box[3] - b.box[1] - b.box[3]);
}

/** The smallest box that comes within `slack` of the point. */
export function boxAt(boxes, { lng: x, lat: y }, slack) {
  const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
  const under = ({ box }) => x > box[0] - slack && x < box[2] + slack && y > box[1] - slack && y < box[3] + slack;
  return boxes.filter(under).sort((a, b) => area(a) - area(b))[0];
}

export function paint(layer, state, { selected, hidden }) {
  layer.clearLayers();
  const rectangle = (box, style) => L.rectangle(boundsOf(box), { ...STILL, ...style }).addTo(layer);
  const cell = state.sample?.cell;
  if (cell) {
    const ring = ([l, t, r, b]) => [[t, l], [t, r], [b, r], [b, l]];
    const everything = ring([-FAR_PX, -FAR_PX, FAR_PX, FAR_PX]);
    L.polygon([everything, ring(cell)], { interactive: false, stroke: false, fillColor: "#000", fillOpacity: 0.35 }).addTo(layer);
    rectangle(cell, { ...RIM, weight: 5 });
    rectangle(cell, { color: "#fff", weight: 2 });
  } else {
    for (const area of state.areas) rectangle(area, { color: CHECKED, weight: 2, dashArray: "8 5" });
  }
  if (hidden) return;
  for (const [left, top, right, bottom] of state.rejected) {
    const [x, y, arm] = [(left + right) / 2, (top + bottom) / 2, Math.min(right - left, bottom - top) / 6];
    const cross = [[[y - arm, x - arm], [y + arm, x + arm]], [[y - arm, x + arm], [y + arm, x - arm]]];
    L.polyline(cross, { ...RIM, weight: 4 }).addTo(layer);
    L.polyline(cross, { ...STILL, color: "#fb7185", weight: 2 }).addTo(layer);
  }
  for (const { box, health, marked } of state.boxes) {
    const color = health === "dead" ? state.deadColour : state.colour;
    const counts = !cell || centredIn(box, cell);
    if (same(box, selected)) {
      rectangle(box, { ...RIM, weight: 9 });
      rectangle(box, { color: "#fff", weight: 6, fill: true, fillOpacity: 0.15 });
    } else if (counts) {
      rectangle(box, { ...RIM, weight: 4 });
    }
    rectangle(box, { color, weight: counts ? 2 : 1, opacity: counts ? 1 : 0.7 });
    if (counts && (cell || marked)) {
      const dot = { interactive: false, radius: 3.5, color: "#000", weight: 1, fillOpacity: 1, fillColor: marked ? CHECKED : color };
      L.circleMarker(boundsOf(box).getCenter(), dot).addTo(layer);
    }
  }
}
