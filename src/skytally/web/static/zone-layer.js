// The zones and drawn areas on the map, with their names, and choosing one as "here".

import { act, make } from "./bus.js";

const ZONE = { color: "#fff", weight: 1.5, dashArray: "5 5", fill: false, radius: 5 };
const CHOSEN = { ...ZONE, color: "#fcd34d", weight: 3, dashArray: null };
const LABELLED_UP_TO = 40;

/** `features` are what `zone_features` in map_boxes.py gives. A click on an area tells the map its `zone`. */
export function zoneLayer(features, here) {
  const permanent = features.length <= LABELLED_UP_TO;
  return L.geoJSON(features, {
    style: ({ properties: { name } }) => (name === here ? CHOSEN : ZONE),
    pointToLayer: (_, place) => L.circleMarker(place),
    onEachFeature: ({ properties: { name, area } }, layer) => {
      const className = name === here ? "zone-name chosen" : "zone-name";
      // Leaflet takes a string for markup, and a zone's name is the user's text.
      layer.bindTooltip(make("span", "", name), { permanent: permanent || name === here, direction: "center", className });
      // The click then goes on to the map.
      if (area) layer.on("click", ({ originalEvent }) => (originalEvent.zone = name));
    },
  });
}

export function zoneChooser(zone, here, close) {
  const chosen = zone === here;
  const button = make("button", "choose-zone", chosen ? `Un-choose ${zone}` : `Choose ${zone} as “here”`);
  button.onclick = () => {
    close();
    act({ action: "here", name: chosen ? "" : zone });
  };
  return button;
}
