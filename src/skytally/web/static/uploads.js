// Sends chosen or dropped files to the visitor's own folder, then asks the server to open them.

import { UNREACHABLE, act, bus, notify, randomId, reasonIn } from "./bus.js";
import { showTab } from "./tabs.js";

const ZONES = /\.km[lz]$/i;
const ZONES_OR_BOXES = /\.(csv|(geo)?json|gpkg|shp|zip)$/i;
const IMAGE = /\.(jpe?g|tiff?|png|webp|jp2)$/i;
const limitMb = Number(document.body.dataset.uploadLimit);

/** `shown` gives the image on show, since another may be by the time that a file has arrived. */
export function acceptFiles(shown) {
  const veil = document.querySelector(".drop-veil");
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const roleAt = (event) => event.target.closest?.("[data-drop]")?.dataset.drop ?? null;

  document.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.dataset.role) return;
    upload([...target.files], target.dataset.role, shown());
    target.value = "";
  });
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const role = roleAt(event);
    veil.textContent = role ? `Drop to open as ${role === "zones" ? role : "boxes"}` : "Drop to open";
    veil.hidden = false;
  });
  document.addEventListener("dragleave", (event) => (veil.hidden ||= !event.relatedTarget));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    const files = [...event.dataTransfer.files];
    const beside = (kind) => shown() && files.some(({ name }) => kind.test(name)) && !files.some(({ name }) => IMAGE.test(name));
    const role = roleAt(event) ?? (beside(ZONES) ? "zones" : beside(ZONES_OR_BOXES) ? null : "image");
    if (role) return upload(files, role, shown());
    showTab("image");
    notify("That could hold zones or boxes. Drop it on one or the other here.", "note");
  });
}

/** Several photos are as many images. Any other files that come together are one, with its sidecars. */
async function upload(files, role, image) {
  const apart = role === "image" && files.every(({ name }) => IMAGE.test(name));
  const batches = apart ? files.map((file) => [file]) : [files];
  const warn = (event) => event.preventDefault(); // a reload would end the upload
  addEventListener("beforeunload", warn);
  while (batches.length) {
    const batch = await send(batches.shift(), role, image);
    // The server keeps few uploads that it has not opened yet.
    if (!batch || (batches.length && !(await opened(batch)))) break;
  }
  removeEventListener("beforeunload", warn);
}

const opened = (batch) => new Promise((resolve) => bus.addEventListener(`settled ${batch}`, ({ detail }) => resolve(detail), { once: true }));

/** Gives the batch's name, if it arrived. */
async function send(files, role, image) {
  if (!files.length) return;
  const total = files.reduce((sum, file) => sum + file.size, 0);
  if (total > limitMb * 1e6) {
    return notify(
      `That is ${Math.ceil(total / 1e6).toLocaleString("en")} MB, over the upload limit of ` +
        `${limitMb.toLocaleString("en")} MB. Open it with \`skytally serve IMAGE\`, ` +
        "or raise SKYTALLY_MAX_UPLOAD_MB.",
    );
  }
  const batch = randomId();
  let sent = 0;
  try {
    for (const file of files) {
      await put(`/_/uploads/${batch}?name=${encodeURIComponent(file.name)}`, file, (bytes) =>
        notify(`Uploading ${file.name}: ${Math.floor((100 * (sent + bytes)) / total)}%`, "note"),
      );
      sent += file.size;
    }
    act({ action: "upload", role, name: batch, image });
    return batch;
  } catch (error) {
    notify(error.message);
  }
}

// fetch cannot report the progress of an upload.
function put(url, file, progress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", url);
    request.upload.onprogress = (event) => progress(event.loaded);
    request.onerror = () => reject(new Error(`${file.name} could not be sent. ${UNREACHABLE}`));
    request.onload = () =>
      request.status < 300
        ? resolve()
        : reject(new Error(reasonIn(request.responseText, request.status)));
    request.send(file);
  });
}
