// The zones, plots and drawn areas on the map, with their names, and choosing one as "here".

import { act, make } from "./bus.js";

const ZONE = { color: "#fff", weight: 1.5, dashArray: "5 5", fill: false, radius: 5 };
const PLOT = { color: "#fff", weight: 2.5, fill: false };
const RIM = { color: "#000", weight: 5, opacity: 0.55, fill: false };
const CHOSEN = { ...ZONE, color: "#fcd34d", weight: 3, dashArray: null };
const NAMED_UP_TO = 40;

/** Only the names in view are in the page. Where there are too many, each shows under the pointer. */
export const ZoneLayer = L.LayerGroup.extend({
  /** `features` are what `zone_features` in map_boxes.py gives. A click on an area tells the map its `zone`. */
  use(features, here) {
    this.clearLayers();
    this.here = here;
    const plots = features.filter(({ properties }) => properties.plot);
    L.geoJSON(plots, { style: RIM, interactive: false }).addTo(this);
    // Plots go on top, or the stand round them would take their clicks.
    this.shapes = L.geoJSON([...features.filter(({ properties }) => !properties.plot), ...plots], {
      style: ({ properties: { name, plot } }) => (name === here ? CHOSEN : plot ? PLOT : ZONE),
      pointToLayer: (_, place) => L.circleMarker(place),
      onEachFeature: ({ properties: { name, area } }, layer) => {
        // The click then goes on to the map.
        if (area) layer.on("click", ({ originalEvent }) => (originalEvent.zone = name));
      },
    }).addTo(this);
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
    if (!this._map || !this.shapes) return;
    const view = this._map.getBounds();
    for (const [plots, layers] of Map.groupBy(this.shapes.getLayers(), ({ feature }) => feature.properties.plot)) {
      const seen = new Set(layers.filter((layer) => view.intersects(boundsOf(layer))));
      for (const layer of layers) {
        const { name } = layer.feature.properties;
        const permanent = name === this.here || layers.length <= NAMED_UP_TO || (seen.size <= NAMED_UP_TO && seen.has(layer));
        // A plot's name stands over its circle, and hides none of its trees.
        const rise = plots && permanent && (boundsOf(layer).getNorth() - boundsOf(layer).getSouth()) * 2 ** (this._map.getZoom() - 1);
        const place = rise ? { direction: "top", offset: [0, 4 - rise] } : { direction: "center" };
        const naming = `${permanent} ${rise}`;
        if (layer.naming === naming) continue;
        layer.naming = naming;
        const className = `zone-name${plots ? " plot-name" : ""}${name === this.here ? " chosen" : ""}`;
        // Leaflet takes a string for markup, and a zone's name is the user's text.
        layer.unbindTooltip().bindTooltip(make("span", "", name), { permanent, className, ...place });
      }
    }
  },
});

const boundsOf = (layer) => layer.getBounds?.() ?? L.latLngBounds([layer.getLatLng()]);

export function zoneChooser(zone, here, close) {
  const chosen = zone === here;
  const button = make("button", "choose-zone", chosen ? `Un-choose ${zone}` : `Choose ${zone} as “here”`);
  button.onclick = () => {
    close();
    act({ action: "here", name: chosen ? "" : zone });
  };
  return button;
}
