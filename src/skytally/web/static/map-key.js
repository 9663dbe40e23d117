// What explains the map: its scale bar, its legend and the card for one box.

import { COLUMNS, HIGHLIGHTED, KIND, ROLE, SCORE, SIZE } from "./boxes.js";
import { make } from "./bus.js";
import { RAMP } from "./heat.js";

export const OTHERS_COLOUR = "rgb(255 255 255 / 0.6)";
const LONGEST_BAR_PX = 110;
const FOOT_M = 0.3048;

export const counted = (count) => count.toLocaleString("en");

// Leaflet's own takes map units for metres, and here they are pixels.
export const ScaleBar = L.Control.extend({
  options: { position: "bottomright" },

  onAdd(map) {
    map.on("zoomend", () => this.use(this.scene));
    return make("div", "scale-bar");
  },

  use(scene) {
    this.scene = scene;
    if (!scene) return;
    const perPixel = (scene.metresPerPixel ?? 1) / 2 ** this._map.getZoom();
    const power = 10 ** Math.floor(Math.log10(LONGEST_BAR_PX * perPixel));
    const length = [5, 2, 1].map((step) => step * power).find((l) => l <= LONGEST_BAR_PX * perPixel);
    const unit = scene.metresPerPixel ? "m" : "px";
    const bar = make("span", "bar", `${scene.estimated ? "~" : ""}${counted(length)} ${unit}`);
    bar.style.width = `${length / perPixel}px`;
    const arrow = make("span", "north", "↑");
    arrow.style.rotate = `${scene.north}deg`;
    this.getContainer().replaceChildren(...(scene.north === null ? [] : ["N", arrow]), bar);
  },
});

export function legend(boxes, { byKind, references, others }, { caption, heat, dense }) {
  const shown = byKind.reduce((sum, offsets) => sum + offsets.length, 0);
  const part = shown === boxes.inAnswer ? "" : ` of ${counted(boxes.inAnswer)}`;
  const title = make("strong", "", `${counted(shown)}${part} highlighted`);
  title.title = caption;
  const present = boxes.kinds.map((kind, at) => ({ ...kind, count: byKind[at].length })).filter(({ count }) => count);
  const rows = [...Map.groupBy(present, ({ name }) => name)].map(([name, alike]) =>
    row(name, alike[0].colour, alike.reduce((sum, { count }) => sum + count, 0), alike[0].shape),
  );
  if (references.length) rows.push(row("Measured from", boxes.referenceColour, references.length));
  if (others.length) rows.push(row("Others", OTHERS_COLOUR, others.length));
  if (heat) {
    const ramp = make("i", "ramp");
    ramp.style.background = `linear-gradient(90deg, ${RAMP.map((rgb) => `rgb(${rgb})`)})`;
    rows.push(make("div"));
    rows.at(-1).append("Sparse", ramp, "dense");
  }
  return [title, ...rows, ...(dense ? [make("div", "", "Zoom in to see each one.")] : [])];
}

export function row(name, colour, count, shape = "box") {
  const [line, swatch] = [make("div"), make("i", `swatch ${shape}`)];
  swatch.style.borderColor = swatch.style.color = colour;
  line.append(swatch, make("span", "", name), make("b", "", count === null ? "" : counted(count)));
  return line;
}

const rounded = (value) => counted(value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

export function boxCard(boxes, at) {
  const { table, kinds, unit, photos, photoOf, further } = boxes;
  const { label, health, status, suspected, date } = kinds[table[at + KIND]];
  const known = (title, name, worded) => {
    const value = further[name]?.[at / COLUMNS] ?? NaN;
    return Number.isNaN(value) ? {} : { [title]: worded(value) };
  };
  const inRow = known("Row", "row", counted);
  if (boxes.isDerived(at)) return card({ Class: label, ...known("Area", "area", (area) => `${rounded(area)} ${unit}²`), ...inRow });
  return card({
    Class: label,
    ...(status ? { Change: suspected ? `${status}: may be ${suspected}` : status } : {}),
    ...(date === "before" ? { "Found on": "the earlier image" } : {}),
    Score: Number.isNaN(table[at + SCORE]) ? "none given" : table[at + SCORE].toFixed(2),
    ...(table[at + SIZE] ? { Size: `${rounded(table[at + SIZE])} ${unit}` } : {}),
    ...known("Height", "height_m", (metres) => `${metres.toFixed(1)} m (${Math.round(metres / FOOT_M)} ft)`),
    ...inRow,
    ...(health || label === "Tree" ? { Health: health || "not assessed" } : {}),
    ...(photos ? { Photo: photos[photoOf[at / COLUMNS]] } : {}),
    "In the answer": table[at + ROLE] === HIGHLIGHTED ? "yes" : "no",
  });
}

function card(facts) {
  const list = make("dl", "box-card");
  for (const [name, value] of Object.entries(facts)) {
    list.append(make("dt", "", name), make("dd", "", value));
  }
  return list;
}
