// Drawing a polygon on the map, corner by corner.

import { act } from "./bus.js";

const SAME_PLACE_PX = 10;
const LINE = { color: "#fff", weight: 2, dashArray: "6 5", fillOpacity: 0.15, interactive: false };
const CORNER = { radius: 5, color: "#111", weight: 1, fillColor: "#fff", fillOpacity: 1, interactive: false };

export class Drawing {
  constructor(map, element) {
    this.map = map;
    this.corners = null;
    this.layer = L.layerGroup().addTo(map);
    this.button = element.querySelector(".tool-draw");
    this.finisher = element.querySelector(".tool-finish");
    this.hint = element.querySelector(".map-hint");
    this.button.onclick = ({ detail: clicks }) => {
      if (clicks > 1) return;
      this.use(this.active ? null : []);
      if (!this.active) return;
      map.getContainer().classList.toggle("steered", !clicks);
      map.getContainer().focus({ preventScroll: true });
    };
    this.finisher.onclick = () => this.finish();
    map.on("mousemove", ({ latlng }) => this.active && this.outline.setLatLngs([...this.corners, latlng]));
    map.on("keydown", ({ originalEvent: { key } }) => {
      if (this.active && key === "Enter") this.finish();
      if (this.active && key === "Backspace") this.use(this.corners.slice(0, -1));
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.use(null));
  }

  get active() {
    return this.corners !== null;
  }

  click({ latlng, containerPoint }) {
    const near = (corner) =>
      this.map.latLngToContainerPoint(corner).distanceTo(containerPoint) < SAME_PLACE_PX;
    // The second click of a double click lands on the last corner.
    if (this.corners.length && (near(this.corners[0]) || near(this.corners.at(-1)))) this.finish();
    else this.use([...this.corners, latlng]);
  }

  finish() {
    if (this.corners.length < 3) return;
    const rounded = (value) => Math.round(value * 100) / 100;
    act({ action: "draw", corners: this.corners.map(({ lat, lng }) => [lng, lat].map(rounded)) });
    this.use(null);
  }

  use(corners) {
    this.corners = corners;
    this.layer.clearLayers();
    this.button.textContent = this.active ? "Cancel" : "Draw an area";
    this.button.setAttribute("aria-pressed", this.active);
    this.finisher.hidden = !this.active || corners.length < 3;
    this.hint.hidden = !this.active;
    this.map.getContainer().classList.toggle("drawing", this.active);
    if (!this.active) return void setTimeout(() => this.active || this.map.doubleClickZoom.enable());
    this.map.doubleClickZoom.disable();
    this.outline = L.polygon(corners, LINE).addTo(this.layer);
    for (const corner of corners) L.circleMarker(corner, CORNER).addTo(this.layer);
  }
}
