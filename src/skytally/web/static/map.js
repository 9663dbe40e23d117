// Loads Leaflet, which the other map scripts extend, and keeps the map in step with the server.

import "./leaflet/leaflet.js";
import { EvidenceMap } from "./evidence-map.js";

export function mount(element, props, watch) {
  const map = new EvidenceMap(element);
  const update = () => map.show(props.value ? JSON.parse(props.value) : null);
  watch("value", update);
  update();
}
