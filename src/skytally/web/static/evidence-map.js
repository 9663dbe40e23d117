// The image by tiles, with an answer's boxes and region and the zones over it.
// Map units are the image's pixels: a Leaflet "latitude" is y, downwards, and zoom 0 is full size.

import { BoxLayer, USUAL_LENGTH_PX } from "./box-layer.js";
import { Boxes, YMIN } from "./boxes.js";
import { bus, get, make, notify, patiently } from "./bus.js";
import { Drawing } from "./drawing.js";
import { Editor } from "./editor.js";
import { heatPicture } from "./heat.js";
import { steerByKeys } from "./keyboard.js";
import { OTHERS_COLOUR, ScaleBar, boxCard, counted, legend } from "./map-key.js";
import { PhotoLayer } from "./photo-layer.js";
import { Swipe } from "./swipe.js";
import { ZoneLayer, zoneChooser } from "./zone-layer.js";

const PIXELS = { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) };
const TOO_SMALL_TO_FIND_PX = 12;
const RIMMED = [{ color: "#000", weight: 5, opacity: 0.6 }, { color: "#fff", weight: 2.5 }];
const DENSITY = { underPx: 4, from: 300 };

export class EvidenceMap {
  constructor(element) {
    this.element = element;
    this.map = L.map(element.querySelector(".map-canvas"), {
      crs: PIXELS, minZoom: -20, maxZoom: 4, zoomSnap: 0, wheelPxPerZoomLevel: 45,
      attributionControl: false, zoomControl: false, preferCanvas: true, fadeAnimation: false, trackResize: false, keyboardPanDelta: 20,
    }).setView([0, 0], 0);
    this.map.createPane("heat").style.zIndex = 300;
    this.map.createPane("boxes").style.zIndex = 350;
    this.boxLayer = new BoxLayer().addTo(this.map);
    this.zones = new ZoneLayer().addTo(this.map);
    this.photos = new PhotoLayer();
    this.region = L.layerGroup().addTo(this.map);
    this.scaleBar = new ScaleBar().addTo(this.map);
    this.pointer = L.layerGroup().addTo(this.map);
    this.swipe = new Swipe(this.map, element.querySelector(".swipe"));
    this.drawing = new Drawing(this.map, element);
    this.editor = new Editor(this.map, element, () => this.changeHands(), () => this.fit());
    this.inputs = Object.fromEntries([...element.querySelectorAll(".map-controls input")].map((i) => [i.name, i]));
    this.scene = this.boxes = null;
    this.listen();
  }

  listen() {
    const { element, map, inputs } = this;
    map.on("click", (event) => (this.drawing.active ? this.drawing.click(event) : this.inspect(event)));
    map.on("dragstart zoomend", () => (this.fitted = false));
    map.on("zoomend", () => this.tooSmall !== this.dense && this.paint());
    steerByKeys(map, (latlng) => {
      if (this.editor.active) this.editor.pointer.key(latlng);
      else if (this.drawing.active) this.drawing.click({ latlng, containerPoint: map.latLngToContainerPoint(latlng) });
      else this.inspect({ latlng, originalEvent: {} });
    });
    bus.addEventListener("reconnected", () => [this.tiles, this.swipe.tiles].forEach((tiles) => tiles?.redraw()));
    for (const button of element.querySelectorAll("[data-tour]")) button.onclick = () => this.tour(Number(button.dataset.tour));
    element.querySelector(".tool-fit").onclick = () => this.editor.showFrame() || this.fit();
    for (const button of element.querySelectorAll("[data-zoom]")) button.onclick = () => map.setZoom(map.getZoom() + Number(button.dataset.zoom));
    element.querySelector(".score-reset").onclick = () => this.filter(null);
    inputs.score.oninput = () => this.filter(inputs.score.valueAsNumber);
    inputs.answer.onchange = inputs.others.onchange = inputs.heat.onchange = inputs.swipe.onchange = () => this.paint();
    inputs.zones.onchange = () => map[inputs.zones.checked ? "addLayer" : "removeLayer"](this.zones);
    inputs.photos.onchange = () => map[inputs.photos.checked ? "addLayer" : "removeLayer"](this.photos);
    // The map has no size while its tab is hidden.
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      map.invalidateSize({ animate: false });
      if (!this.editor.showFrame() && this.fitted) this.fit();
      if (this.unfound) this.find();
    }).observe(map.getContainer());
  }

  /** The editor shows the boxes as they stand, in place of an answer's, unless they are too many. */
  changeHands() {
    if (this.drawing.active) this.drawing.use(null);
    this.map.closePopup();
    this.pointer.clearLayers();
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
    if (changed("image", "source") || (changed("boxes") && !this.editor.teaching)) this.editor.close();
    if (changed("models") && this.editor.active) this.editor.send();
    if (scene) this.editor.catchUp(scene.revision);
    if (changed("image", "tiles")) this.openImage();
    if (changed("image") || before?.earlier?.tiles !== scene?.earlier?.tiles) this.openEarlier();
    const failed = (error) => notify(error.message);
    if (changed("image", "zones", "here")) this.loadZones().catch(failed);
    if (changed("image", "tiles")) this.loadPhotos().catch(failed);
    if (changed("image", "boxes")) this.loadBoxes().catch(failed);
    this.scaleBar.use(scene);
  }

  /** `picture` is that of search_picture.py, while a detector is at work. */
  showSearched(picture) {
    if (picture && this.scene) {
      this.searched ??= L.imageOverlay(picture, this.bounds, { pane: "heat", className: "searched" }).addTo(this.map);
      this.searched.setUrl(picture);
    } else {
      this.searched?.remove();
      this.searched = null;
    }
  }

  get bounds() {
    return [[0, 0], [this.scene.height, this.scene.width]];
  }

  openImage() {
    this.tiles?.remove();
    this.drawing.use(null);
    if (!this.scene) return;
    this.fit();
    this.tiles = this.tileLayer(this.scene.tiles, "tilePane").addTo(this.map);
  }

  openEarlier() {
    const { swipe } = this.inputs;
    const earlier = this.scene?.earlier;
    this.pointer.clearLayers();
    this.swipe.use(earlier && this.tileLayer(earlier.tiles, "earlier"), earlier);
    swipe.parentNode.hidden = !earlier;
    swipe.checked = !!earlier;
    this.showSwipe();
  }

  /** Corrections are to the later image, so the editor never has the earlier one under it. */
  showSwipe() {
    this.swipe.show(this.inputs.swipe.checked && !this.editor.active);
  }

  tileLayer(key, pane) {
    const { tileSize, topLevel } = this.scene;
    return L.tileLayer(`/_/tiles/${key}/{level}/{x}/{y}`, {
      level: ({ z }) => -z || 0, pane, tileSize, bounds: this.bounds,
      minZoom: -20, maxZoom: 4, minNativeZoom: -topLevel, maxNativeZoom: 0,
    });
  }

  /** Goes to one change and rings it, with the swipe's line through it. */
  pointOut([left, top, right, bottom]) {
    const { map } = this;
    const centre = L.latLng((top + bottom) / 2, (left + right) / 2);
    const side = Math.max(right - left, bottom - top, USUAL_LENGTH_PX);
    this.editor.close();
    map.invalidateSize({ animate: false });
    map.setView(centre, Math.min(2, Math.log2(Math.min(map.getSize().x, map.getSize().y) / (5 * side))), { animate: false });
    this.fitted = this.unfound = false;
    this.pointer.clearLayers();
    for (const style of RIMMED) L.circle(centre, { ...style, radius: 0.85 * side, dashArray: "6 9", fill: false, interactive: false }).addTo(this.pointer);
    this.inputs.swipe.checked = true;
    this.swipe.moveTo(0.5);
    this.paint();
    this.swipe.handle.focus({ preventScroll: true });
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
    const { image, here } = this.scene ?? {};
    const ticket = (this.zonesTicket = {});
    const features = image ? await patiently(() => get(`/_/images/${image}/zones`, "json"), () => ticket === this.zonesTicket) : [];
    if (features) this.zones.use(features, here);
  }

  async loadPhotos() {
    const { image, photos } = this.scene ?? {};
    const ticket = (this.photosTicket = {});
    this.inputs.photos.parentNode.hidden = !photos;
    this.photos.use([]);
    const places = photos && (await patiently(() => get(`/_/images/${image}/photos`, "json"), () => ticket === this.photosTicket));
    if (places) this.photos.use(places);
  }

  // The old boxes go at once, so that they never stand beside another answer.
  async loadBoxes() {
    const url = this.scene?.boxes;
    this.boxes = this.toured = null;
    this.region.clearLayers();
    this.pointer.clearLayers();
    this.map.closePopup();
    this.filter(null);
    const ticket = (this.boxesTicket = {});
    const packed = url && (await patiently(() => get(url, "arrayBuffer"), () => ticket === this.boxesTicket));
    if (!packed) return;
    const boxes = (this.boxes = new Boxes(packed));
    // Boxes that are about the later image alone would mislead over the earlier one.
    this.inputs.swipe.checked = boxes.compared;
    for (const style of boxes.outline ? RIMMED : []) {
      L.geoJSON(boxes.outline, { style: { ...style, fill: false }, interactive: false }).addTo(this.region);
    }
    this.filter(null);
    this.find();
  }

  /** Whether the answer has many boxes, and at this zoom they are specks. Their density is then shown. */
  get tooSmall() {
    const offsets = this.passing?.byKind.flat() ?? [];
    // A few large gaps matter more than many small ones, and a density would hide them.
    if (offsets.length < DENSITY.from || this.editor.active || this.boxes.isArea(offsets[0])) return false;
    const side = this.boxes.side(offsets) || this.boxes.length || USUAL_LENGTH_PX;
    return side * 2 ** this.map.getZoom() < DENSITY.underPx;
  }

  /** Moves to the answer's boxes, unless they can all be made out where it is. */
  find() {
    const { map, boxes, passing } = this;
    this.unfound = !boxes || !map.getContainer().clientWidth;
    if (this.unfound || this.editor.active) return;
    map.invalidateSize({ animate: false });
    const own = passing.byKind.flat();
    const extent = own.length ? L.latLngBounds(boxes.extent(own)) : boxes.outline && L.geoJSON(boxes.outline).getBounds();
    if (!extent) return;
    const side = (boxes.side(own) || boxes.length || USUAL_LENGTH_PX) * 2 ** map.getZoom();
    if (side >= TOO_SMALL_TO_FIND_PX && map.getBounds().pad(0.05).contains(extent)) return;
    const closest = Math.max(0, map.getMinZoom() + 1);
    map.fitBounds(extent, { maxZoom: closest, padding: [40, 40], animate: false });
  }

  /** Goes to the answer's next box or its last, from the top down, and opens its card. */
  tour(step) {
    const { boxes, map } = this;
    const offsets = this.passing.byKind.flat().sort((a, b) => boxes.table[a + YMIN] - boxes.table[b + YMIN]);
    this.toured = ((this.toured ?? (step > 0 ? -1 : 0)) + step + offsets.length) % offsets.length;
    const centre = L.latLngBounds(boxes.extent([offsets[this.toured]])).getCenter();
    map.setView(centre, Math.max(0, map.getZoom()), { animate: false });
    const card = boxCard(boxes, offsets[this.toured]);
    card.prepend(make("dt", "", boxes.isDerived(offsets[this.toured]) ? "Number" : "Box"), make("dd", "", `${counted(this.toured + 1)} of ${counted(offsets.length)}`));
    L.popup({ autoPan: false, offset: [0, -12] }).setLatLng(centre).setContent(card).openOn(map);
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
    this.dense = this.tooSmall;
    this.showSwipe();
    this.element.querySelector(".tour").hidden = !passing?.byKind.some((offsets) => offsets.length);
    const boxes = this.editor.active && !(this.editor.teaching && this.editor.state.crowded) ? null : this.boxes;
    const key = this.element.querySelector(".map-legend");
    key.hidden = !boxes;
    this.heat?.remove();
    this.groups = [];
    if (boxes && inputs.others.checked && !this.dense) {
      this.groups.push({ offsets: passing.others, colour: OTHERS_COLOUR, faint: true });
    }
    if (boxes && inputs.answer.checked && !this.dense) {
      this.groups.push({ offsets: passing.references, colour: boxes.referenceColour });
      this.groups.push(...boxes.kinds.map(({ colour, shape }, kind) => ({ offsets: passing.byKind[kind], colour, shape })));
    }
    this.boxLayer.show(boxes, this.groups);
    if (!boxes) return key.replaceChildren();
    const heat = inputs.heat.checked || (this.dense && inputs.answer.checked);
    if (heat) {
      const picture = heatPicture(boxes, passing.byKind.flat(), this.scene.width, this.scene.height);
      this.heat = L.imageOverlay(picture, this.bounds, { pane: "heat" }).addTo(this.map);
    }
    key.replaceChildren(...legend(boxes, passing, { caption: this.scene.caption, heat, dense: this.dense }));
  }

  inspect({ latlng, originalEvent: { zone } }) {
    if (this.editor.active) return;
    const slack = 6 / 2 ** this.map.getZoom();
    const at = this.boxes?.at(this.groups.flatMap((group) => group.offsets), latlng.lng, latlng.lat, slack);
    const card = make("div");
    if (Number.isInteger(at)) card.append(boxCard(this.boxes, at));
    if (zone) card.append(zoneChooser(zone, this.scene.here, () => this.map.closePopup()));
    if (card.children.length) L.popup().setLatLng(latlng).setContent(card).openOn(this.map);
  }
}
