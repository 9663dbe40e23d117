// The image by tiles, with an answer's boxes and region and the zones over it.
// Map units are the image's pixels: a Leaflet "latitude" is y, downwards, and zoom 0 is full size.

import { BoxLayer } from "./box-layer.js";
import { Boxes } from "./boxes.js";
import { act, get, make, notify } from "./bus.js";
import { Drawing } from "./drawing.js";
import { Editor } from "./editor.js";
import { heatPicture } from "./heat.js";
import { OTHERS_COLOUR, ScaleBar, boxCard, legend } from "./map-key.js";

const PIXELS = { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) };
const ZONE = { color: "#fff", weight: 1.5, dashArray: "5 5", fill: false, radius: 5 };
const CHOSEN = { ...ZONE, color: "#fcd34d", weight: 3, dashArray: null };
const LABELLED_UP_TO = 40;
const TOO_SMALL_TO_FIND_PX = 12;

export class EvidenceMap {
  constructor(element) {
    this.element = element;
    this.map = L.map(element.querySelector(".map-canvas"), {
      crs: PIXELS, minZoom: -20, maxZoom: 4, zoomSnap: 0, wheelPxPerZoomLevel: 45,
      attributionControl: false, preferCanvas: true, fadeAnimation: false, trackResize: false,
    }).setView([0, 0], 0);
    this.map.createPane("heat").style.zIndex = 300;
    this.map.createPane("boxes").style.zIndex = 350;
    this.boxLayer = new BoxLayer().addTo(this.map);
    this.zones = L.layerGroup().addTo(this.map);
    this.region = L.layerGroup().addTo(this.map);
    this.scaleBar = new ScaleBar().addTo(this.map);
    this.drawing = new Drawing(this.map, element);
    this.editor = new Editor(this.map, element, () => this.changeHands(), () => this.fit());
    this.inputs = Object.fromEntries([...element.querySelectorAll("input")].map((i) => [i.name, i]));
    this.scene = this.boxes = null;
    this.listen();
  }

  listen() {
    const { element, map, inputs } = this;
    map.on("click", (event) => (this.drawing.active ? this.drawing.click(event) : this.inspect(event)));
    map.on("dragstart zoomend", () => (this.fitted = false));
    element.querySelector(".tool-fit").onclick = () => this.editor.showFrame() || this.fit();
    element.querySelector(".score-reset").onclick = () => this.filter(null);
    inputs.score.oninput = () => this.filter(inputs.score.valueAsNumber);
    inputs.answer.onchange = inputs.others.onchange = inputs.heat.onchange = () => this.paint();
    inputs.zones.onchange = () => map[inputs.zones.checked ? "addLayer" : "removeLayer"](this.zones);
    // The map has no size while its tab is hidden.
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      map.invalidateSize({ animate: false });
      if (!this.editor.showFrame() && this.fitted) this.fit();
    }).observe(map.getContainer());
  }

  /** The editor shows the boxes as they stand, in place of an answer's, unless they are too many. */
  changeHands() {
    if (this.drawing.active) this.drawing.use(null);
    this.map.closePopup();
    this.map[this.editor.active ? "removeLayer" : "addLayer"](this.region);
    if (!this.editor.active && this.editor.sampling) this.fit();
    this.paint();
  }

  /** `scene` is what `_map` in view.py gives, or null when no image is open. */
  show(scene) {
    const before = this.scene;
    const changed = (...keys) => keys.some((key) => `${before?.[key]}` !== `${scene?.[key]}`);
    this.scene = scene;
    this.element.classList.toggle("has-image", scene !== null);
    if (changed("image") || (changed("boxes") && !this.editor.teaching)) this.editor.close();
    if (changed("models") && this.editor.active) this.editor.send();
    if (changed("image")) this.openImage();
    if (changed("image", "zoneFile", "areas", "here")) this.loadZones().catch((e) => notify(e.message));
    if (changed("image", "boxes")) this.loadBoxes().catch((e) => notify(e.message));
    this.scaleBar.use(scene);
  }

  get bounds() {
    return [[0, 0], [this.scene.height, this.scene.width]];
  }

  openImage() {
    this.tiles?.remove();
    this.drawing.use(null);
    if (!this.scene) return;
    const { image, tileSize, topLevel } = this.scene;
    this.fit();
    this.tiles = L.tileLayer(`/_/tiles/${image}/{level}/{x}/{y}`, {
      level: ({ z }) => -z || 0, tileSize, bounds: this.bounds,
      minZoom: -20, maxZoom: 4, minNativeZoom: -topLevel, maxNativeZoom: 0,
    }).addTo(this.map);
  }

  fit() {
    if (this.scene && this.map.getContainer().clientWidth) {
      this.map.options.minZoom = -20;
      this.map.fitBounds(this.bounds, { animate: false, padding: [8, 8] });
      this.map.setMinZoom(this.map.getZoom() - 1);
    }
    this.fitted = true;
  }

  async loadZones() {
    const ticket = (this.zonesTicket = {});
    const wanted = this.scene?.zoneFile || this.scene?.areas.length;
    const features = wanted ? await (await get("/_/zones")).json() : [];
    if (ticket !== this.zonesTicket) return;
    this.zones.clearLayers();
    const permanent = features.length <= LABELLED_UP_TO;
    const { here } = this.scene ?? {};
    L.geoJSON(features, {
      style: ({ properties: { name } }) => (name === here ? CHOSEN : ZONE),
      pointToLayer: (_, place) => L.circleMarker(place),
      onEachFeature: ({ properties: { name, area } }, layer) => {
        const className = name === here ? "zone-name chosen" : "zone-name";
        // Leaflet takes a string for markup, and a zone's name is the user's text.
        layer.bindTooltip(make("span", "", name), { permanent: permanent || name === here, direction: "center", className });
        // The click then goes on to the map.
        if (area) layer.on("click", ({ originalEvent }) => (originalEvent.zone = name));
      },
    }).addTo(this.zones);
  }

  // The old boxes go at once, so that they never stand beside another answer.
  async loadBoxes() {
    const url = this.scene?.boxes;
    this.boxes = null;
    this.region.clearLayers();
    this.map.closePopup();
    this.filter(null);
    if (!url) return;
    const boxes = new Boxes(await (await get(url)).arrayBuffer());
    if (url !== this.scene?.boxes) return;
    this.boxes = boxes;
    for (const style of boxes.outline ? [{ color: "#000", weight: 5, opacity: 0.6 }, { color: "#fff", weight: 2.5 }] : []) {
      L.geoJSON(boxes.outline, { style: { ...style, fill: false }, interactive: false }).addTo(this.region);
    }
    this.filter(null);
    this.bringIntoView(this.passing.byKind.flat());
  }

  bringIntoView(offsets) {
    if (!offsets.length || this.editor.active || !this.map.getContainer().clientWidth) return;
    const extent = L.latLngBounds(this.boxes.extent(offsets));
    const longest = Math.max(extent.getEast() - extent.getWest(), extent.getNorth() - extent.getSouth());
    const tiny = longest * 2 ** this.map.getZoom() < TOO_SMALL_TO_FIND_PX;
    if (tiny || !this.map.getBounds().intersects(extent)) {
      this.map.fitBounds(extent, { maxZoom: 0, padding: [30, 30], animate: false });
    }
  }

  filter(lowest) {
    const { boxes, inputs, element } = this;
    this.passing = boxes?.passing(lowest);
    inputs.score.disabled = !boxes?.scored;
    inputs.score.value = lowest ?? boxes?.threshold ?? 0;
    element.querySelector("output").textContent =
      lowest === null ? "as asked" : `≥ ${lowest.toFixed(2)}`;
    element.querySelector(".score-reset").hidden = lowest === null;
    this.paint();
  }

  paint() {
    const { passing, inputs } = this;
    const boxes = this.editor.active && !(this.editor.teaching && this.editor.state.crowded) ? null : this.boxes;
    const key = this.element.querySelector(".map-legend");
    key.hidden = !boxes;
    this.heat?.remove();
    this.groups = [];
    if (boxes && inputs.others.checked) {
      this.groups.push({ offsets: passing.others, colour: OTHERS_COLOUR, faint: true });
    }
    if (boxes && inputs.answer.checked) {
      this.groups.push(...boxes.kinds.map(({ colour }, kind) => ({ offsets: passing.byKind[kind], colour })));
    }
    this.boxLayer.show(boxes, this.groups);
    if (!boxes) return key.replaceChildren();
    const heat = inputs.heat.checked;
    if (heat) {
      const picture = heatPicture(boxes, passing.byKind.flat(), this.scene.width, this.scene.height);
      this.heat = L.imageOverlay(picture, this.bounds, { pane: "heat" }).addTo(this.map);
    }
    key.replaceChildren(...legend(boxes, passing, { caption: this.scene.caption, heat }));
  }

  inspect({ latlng, originalEvent: { zone } }) {
    if (this.editor.active) return;
    const slack = 6 / 2 ** this.map.getZoom();
    const at = this.boxes?.at(this.groups.flatMap((group) => group.offsets), latlng.lng, latlng.lat, slack);
    const card = make("div");
    if (Number.isInteger(at)) card.append(boxCard(this.boxes, at));
    if (zone) card.append(this.chooser(zone));
    if (card.children.length) L.popup().setLatLng(latlng).setContent(card).openOn(this.map);
  }

  chooser(zone) {
    const chosen = zone === this.scene.here;
    const button = make("button", "choose-zone", chosen ? `Un-choose ${zone}` : `Choose ${zone} as “here”`);
    button.onclick = () => {
      this.map.closePopup();
      act({ action: "here", name: chosen ? "" : zone });
    };
    return button;
  }
}
