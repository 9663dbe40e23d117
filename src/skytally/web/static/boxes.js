// The boxes behind one answer, as `packed` in map_boxes.py sends them.

export const [XMIN, YMIN, XMAX, YMAX, SCORE, SIZE, KIND, ROLE, FIRST, CORNERS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const [UNCOUNTED, OTHER, HIGHLIGHTED, REFERENCE] = [0, 1, 2, 3];
export const COLUMNS = 10;
const probe = document.createElement("canvas").getContext("2d");

export class Boxes {
  constructor(buffer) {
    const length = new DataView(buffer).getUint32(0, true);
    Object.assign(this, JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length))));
    this.table = new Float32Array(buffer, 4 + length, this.count * COLUMNS);
    let end = 4 + length + this.table.byteLength;
    const floats = (count) => new Float32Array(buffer, (end += 4 * count) - 4 * count, count);
    this.further = Object.fromEntries(this.further.map((name) => [name, floats(this.count)]));
    this.vertices = floats(2 * this.vertexCount);
    this.corners = new Uint8Array(buffer, end);
    this.scored = false;
    this.inAnswer = 0;
    for (let at = 0; at < this.table.length; at += COLUMNS) {
      this.scored ||= !Number.isNaN(this.table[at + SCORE]);
      if (this.table[at + ROLE] === HIGHLIGHTED) this.inAnswer += 1;
    }
  }

  /**
   * Offsets into the table: the answer's boxes by kind, what it measures from, and the others.
   * With `lowest` null, the boxes are those that the answer counted.
   */
  passing(lowest) {
    const { table } = this;
    const limit = Math.fround(lowest);
    const groups = { byKind: this.kinds.map(() => []), references: [], others: [] };
    for (let at = 0; at < table.length; at += COLUMNS) {
      if (lowest === null ? table[at + ROLE] === UNCOUNTED : table[at + SCORE] < limit) continue;
      const role = table[at + ROLE];
      if (role !== HIGHLIGHTED && this.isArea(at)) continue;
      (role === HIGHLIGHTED ? groups.byKind[table[at + KIND]] : role === REFERENCE ? groups.references : groups.others).push(at);
    }
    return groups;
  }

  /** Whether it is a gap or an empty place, and no box. */
  isDerived(at) {
    return ["area", "place"].includes(this.kinds[this.table[at + KIND]].shape);
  }

  isArea(at) {
    return this.kinds[this.table[at + KIND]].shape === "area";
  }

  /** A gap's outline with its holes, in the image's pixels. */
  path(at) {
    this.paths ??= new Map();
    if (!this.paths.has(at)) {
      const [path, first] = [new Path2D(), 2 * this.table[at + FIRST]];
      const own = this.vertices.subarray(first, first + 2 * this.table[at + CORNERS]);
      for (let i = 2; i < own.length; i += 2) {
        if (Number.isNaN(own[i])) path.closePath();
        else path[Number.isNaN(own[i - 2]) ? "moveTo" : "lineTo"](own[i], own[i + 1]);
      }
      path.closePath();
      this.paths.set(at, path);
    }
    return this.paths.get(at);
  }

  /** A typical one's longer side in the image's pixels. Zero for points. */
  side(offsets) {
    const { table } = this;
    const some = offsets.slice(0, 200).map((at) => Math.max(table[at + XMAX] - table[at + XMIN], table[at + YMAX] - table[at + YMIN]));
    return some.sort((a, b) => a - b)[some.length >> 1];
  }

  /** The smallest of these boxes that comes within `slack` of the point. */
  at(offsets, x, y, slack) {
    const { table } = this;
    let [best, bestArea] = [null, Infinity];
    for (const at of offsets) {
      if (x < table[at + XMIN] - slack || x > table[at + XMAX] + slack) continue;
      if (y < table[at + YMIN] - slack || y > table[at + YMAX] + slack) continue;
      if (this.isArea(at) && !probe.isPointInPath(this.path(at), x, y, "evenodd")) continue;
      // Of points, the nearest; and any point before a box.
      const area =
        (table[at + XMAX] - table[at + XMIN]) * (table[at + YMAX] - table[at + YMIN]) ||
        Math.hypot(table[at + XMIN] - x, table[at + YMIN] - y) - 2 * slack;
      if (area < bestArea) [best, bestArea] = [at, area];
    }
    return best;
  }

  /** As Leaflet has bounds: [[top, left], [bottom, right]]. */
  extent(offsets) {
    const [low, high] = [[Infinity, Infinity], [-Infinity, -Infinity]];
    for (const at of offsets) {
      low[0] = Math.min(low[0], this.table[at + YMIN]);
      low[1] = Math.min(low[1], this.table[at + XMIN]);
      high[0] = Math.max(high[0], this.table[at + YMAX]);
      high[1] = Math.max(high[1], this.table[at + XMAX]);
    }
    return [low, high];
  }
}
