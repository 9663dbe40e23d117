// A density surface from box centres, as a picture to lay over the image.

import { XMAX, XMIN, YMAX, YMIN } from "./boxes.js";

const CELLS = 160;
/** Viridis, which is ordered in lightness and so reads the same to colour-blind eyes. */
export const RAMP = [[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]];

export function heatPicture(boxes, offsets, width, height) {
  const { table } = boxes;
  const cell = Math.max(width, height) / CELLS;
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side / cell)));
  const cellOf = (place, side, cells) => Math.max(0, Math.min(cells - 1, Math.floor((place / side) * cells)));
  let grid = new Float32Array(across * down);
  for (const at of offsets) {
    const x = cellOf((table[at + XMIN] + table[at + XMAX]) / 2, width, across);
    const y = cellOf((table[at + YMIN] + table[at + YMAX]) / 2, height, down);
    grid[y * across + x] += 1;
  }
  // About the spacing of evenly spread boxes, so that few give blobs and many give detail.
  const [[top, left], [bottom, right]] = boxes.extent(offsets);
  const spacing = offsets.length && Math.sqrt(((bottom - top) * (right - left)) / offsets.length);
  const sigma = Math.min(10, Math.max(1.5, (0.8 * spacing) / cell));
  grid = blurredAndTurned(blurredAndTurned(grid, across, down, sigma), down, across, sigma);

  const peak = grid.reduce((most, value) => Math.max(most, value), 0) || 1;
  const pixels = new ImageData(across, down);
  grid.forEach((value, index) => {
    const place = (value / peak) * (RAMP.length - 1);
    const step = Math.min(Math.floor(place), RAMP.length - 2);
    const colour = RAMP[step].map((part, i) => part + (RAMP[step + 1][i] - part) * (place - step));
    pixels.data.set([...colour, Math.min(1, place * 2) * 190], index * 4);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

// Dividing by the weight that fell inside keeps the edges from looking sparse.
function blurredAndTurned(grid, across, down, sigma) {
  const reach = Math.ceil(3 * sigma);
  const weights = Array.from({ length: reach + 1 }, (_, gap) => Math.exp(-((gap / sigma) ** 2) / 2));
  const result = new Float32Array(grid.length);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      let [sum, total] = [0, 0];
      for (let from = Math.max(0, x - reach); from <= Math.min(across - 1, x + reach); from++) {
        sum += grid[y * across + from] * weights[Math.abs(from - x)];
        total += weights[Math.abs(from - x)];
      }
      result[x * down + y] = sum / total;
    }
  }
  return result;
}
