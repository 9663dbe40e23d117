// What the editor shows on the map: marks and boxes that count, rejected ones, checked areas and the frame.

import { markerRadius } from "./box-layer.js";

const STILL = { interactive: false, fill: false };
const RIM = { ...STILL, color: "#000", opacity: 0.55 };
const CHECKED = "#34d399";
const FAR_PX = 1e6;

export const boundsOf = ([left, top, right, bottom]) => L.latLngBounds([top, left], [bottom, right]);
export const cornersOf = (bounds) => [bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth()];
export const same = (a, b) => `${a}` === `${b}`;
export const classOf = ({ classes }, label) => classes.find((one) => one.label === label);
export const frameOf = (state) => state?.sample?.cell ?? state?.frame;
const isPoint = ([left, top, right, bottom]) => left === right && top === bottom;

/** In screen pixels, at a scale of screen to image. */
export const radiusOf = ({ classes }, scale) => markerRadius(classes.find((one) => one.length)?.length, scale);

function centredIn([left, top, right, bottom], cell) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x >= cell[0] && x < cell[2] && y >= cell[1] && y < cell[3];
}

/** The boxes that a key can step through: those of the frame or the view, from the top down. */
export function inPlay(state, view) {
  const own = state.boxes.filter(({ box }) => centredIn(box, frameOf(state) ?? view));
  return own.sort((a, b) => a.box[1] + a.box[3] - b.box[1] - b.box[3]);
}

/** The one whose centre is nearest to the place, within `reach`. */
export function dotAt(boxes, { lng: x, lat: y }, reach) {
  const gap = ({ box }) => Math.hypot((box[0] + box[2]) / 2 - x, (box[1] + box[3]) / 2 - y);
  return boxes.filter((one) => gap(one) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}

/** The smallest box that comes within `slack` of the place. */
export function boxAt(boxes, { lng: x, lat: y }, slack) {
  const area = ({ box }) => (box[2] - box[0]) * (box[3] - box[1]);
  const under = ({ box }) => x > box[0] - slack && x < box[2] + slack && y > box[1] - slack && y < box[3] + slack;
  return boxes.filter(under).sort((a, b) => area(a) - area(b))[0];
}

/** A person's own marks have a white rim. */
export function dot(place, radius, fillColor, marked) {
  return L.circleMarker(place, { interactive: false, radius, fillColor, fillOpacity: 1, color: marked ? "#fff" : "#000", weight: 1.2 });
}

export function paint(layer, state, { selected, hidden, scale }) {
  layer.clearLayers();
  const rectangle = (box, style) => L.rectangle(boundsOf(box), { ...STILL, ...style }).addTo(layer);
  const [frame, radius] = [frameOf(state), radiusOf(state, scale)];
  if (frame) {
    const ring = ([l, t, r, b]) => [[t, l], [t, r], [b, r], [b, l]];
    const everything = ring([-FAR_PX, -FAR_PX, FAR_PX, FAR_PX]);
    L.polygon([everything, ring(frame)], { interactive: false, stroke: false, fillColor: "#000", fillOpacity: 0.35 }).addTo(layer);
    rectangle(frame, { ...RIM, weight: 5 });
    rectangle(frame, { color: "#fff", weight: 2 });
  }
  for (const area of state.sample ? [] : state.areas) {
    rectangle(area, { ...RIM, weight: 4 });
    rectangle(area, { color: CHECKED, weight: 2, dashArray: "8 5" });
  }
  if (hidden) return;
  for (const [left, top, right, bottom] of state.rejected) {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const arm = Math.min(right - left, bottom - top) / 6 || radius / scale;
    const cross = [[[y - arm, x - arm], [y + arm, x + arm]], [[y - arm, x + arm], [y + arm, x - arm]]];
    L.polyline(cross, { ...RIM, weight: 5, opacity: 0.8 }).addTo(layer);
    L.polyline(cross, { ...STILL, color: "#fb7185", weight: 2.5 }).addTo(layer);
  }
  for (const { box, label, health, marked } of state.boxes) {
    const { colour, side, health: tally } = classOf(state, label);
    const color = state.healthColours[health] ?? colour;
    const [counts, centre] = [!frame || centredIn(box, frame), boundsOf(box).getCenter()];
    if (!isPoint(box)) {
      if (same(box, selected)) {
        rectangle(box, { ...RIM, weight: 9 });
        rectangle(box, { color: "#fff", weight: 6, fill: true, fillOpacity: 0.15 });
      } else if (counts) {
        rectangle(box, { ...RIM, weight: 4 });
      }
      rectangle(box, { color, dashArray: tally && !health ? "4 4" : null, weight: counts ? 2 : 1, opacity: counts ? 1 : 0.7 });
    } else if (same(box, selected)) {
      L.circleMarker(centre, { ...RIM, radius: radius + 5, weight: 6 }).addTo(layer);
      L.circleMarker(centre, { ...STILL, radius: radius + 5, color: "#fff" }).addTo(layer);
    }
    if (!side || isPoint(box)) {
      dot(centre, radius, color, marked).setStyle(counts ? {} : { opacity: 0.5, fillOpacity: 0.6 }).addTo(layer);
    } else if (counts && (frame || marked)) {
      dot(centre, 3.5, marked ? CHECKED : color).addTo(layer);
    }
  }
}
