// The boxes behind one answer, as `packed` in map_boxes.py sends them.

export const [XMIN, YMIN, XMAX, YMAX, SCORE, SIZE, KIND, ROLE, FIRST, CORNERS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const [UNCOUNTED, OTHER, HIGHLIGHTED, REFERENCE] = [0, 1, 2, 3];
export const COLUMNS = 10;

export class Boxes {
  constructor(buffer) {
    const length = new DataView(buffer).getUint32(0, true);
    Object.assign(this, JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length))));
    this.table = new Float32Array(buffer, 4 + length, this.count * COLUMNS);
    this.corners = new Uint8Array(buffer, 4 + length + this.table.byteLength);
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
      (role === HIGHLIGHTED ? groups.byKind[table[at + KIND]] : role === REFERENCE ? groups.references : groups.others).push(at);
    }
    return groups;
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
