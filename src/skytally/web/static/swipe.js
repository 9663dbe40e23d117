// The earlier image to the left of a line that can be moved, and the later one to its right.

const KEYS = { ArrowLeft: -0.05, ArrowDown: -0.05, ArrowRight: 0.05, ArrowUp: 0.05, Home: -1, End: 1 };
const FAR_PX = 1e6;

export class Swipe {
  constructor(map, element) {
    Object.assign(this, { map, element, handle: element.querySelector("[role=slider]"), on: false, at: 0.5 });
    map.createPane("earlier").style.zIndex = 210;
    map.on("move zoomend viewreset resize", () => this.clip());
    const { handle } = this;
    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = ({ pointerId, clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      if (handle.hasPointerCapture(pointerId)) this.moveTo((clientX - left) / width);
    };
    handle.onkeydown = (event) => {
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      this.moveTo(this.at + KEYS[event.key]);
    };
  }

  /** `tiles` is the earlier image's layer, or nothing. */
  use(tiles, names) {
    this.tiles?.remove();
    this.tiles = tiles;
    this.element.querySelector(".swipe-before").textContent = `Before: ${names?.name}`;
    this.element.querySelector(".swipe-now").textContent = `Now: ${names?.now}`;
    this.moveTo(0.5);
  }

  show(on) {
    this.on = on && !!this.tiles;
    this.element.hidden = !this.on;
    if (this.tiles) this.map[this.on ? "addLayer" : "removeLayer"](this.tiles);
    this.clip();
  }

  moveTo(share) {
    this.at = Math.min(1, Math.max(0, share));
    const percent = Math.round(100 * this.at);
    this.element.style.setProperty("--at", `${100 * this.at}%`);
    Object.assign(this.handle, { ariaValueNow: percent, ariaValueText: `${percent}% shows the earlier image` });
    this.clip();
  }

  // Both are cut, or the later image would pass for the earlier wherever that one shows nothing.
  clip() {
    const { map } = this;
    const { x } = map.containerPointToLayerPoint([this.at * map.getSize().x, 0]);
    const upTo = (far) => `polygon(${x}px ${-FAR_PX}px, ${far}px ${-FAR_PX}px, ${far}px ${FAR_PX}px, ${x}px ${FAR_PX}px)`;
    map.getPane("earlier").style.clipPath = upTo(-FAR_PX);
    map.getPane("tilePane").style.clipPath = this.on ? upTo(FAR_PX) : "";
  }
}
