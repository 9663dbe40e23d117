// Where each photo of a flight lies, with its name.

import { make } from "./bus.js";

const OUTLINE = { color: "#fff", weight: 1, opacity: 0.35, fill: false, interactive: false };
const CELL = { color: "#5eead4", weight: 1.5, fill: false, interactive: false };
const NAMED_UP_TO = 60;

/** `photos` are what `photo_features` in map_boxes.py gives. Only the names in view are in the page. */
export const PhotoLayer = L.LayerGroup.extend({
  use(photos) {
    this.photos = photos;
    this.clearLayers();
    for (const { outline, cell } of photos) {
      if (outline) L.geoJSON(outline, { style: OUTLINE, interactive: false }).addTo(this);
      if (cell) L.geoJSON(cell, { style: CELL, interactive: false }).addTo(this);
    }
    this.names = L.layerGroup().addTo(this);
    this.name();
  },

  getEvents() {
    return { moveend: this.name };
  },

  onAdd(map) {
    L.LayerGroup.prototype.onAdd.call(this, map);
    this.name();
  },

  name() {
    if (!this._map || !this.names) return;
    const view = this._map.getBounds();
    const seen = this.photos.filter(({ at }) => at && view.contains([at[1], at[0]]));
    this.names.clearLayers();
    for (const { name, at } of seen.length <= NAMED_UP_TO ? seen : []) {
      // Leaflet takes a string for markup, and a file's name is the user's text.
      const label = L.tooltip({ permanent: true, direction: "center", className: "zone-name photo-name" });
      label.setLatLng([at[1], at[0]]).setContent(make("span", "", name)).addTo(this.names);
    }
  },
});
