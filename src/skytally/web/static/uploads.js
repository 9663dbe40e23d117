// Sends chosen or dropped files to the visitor's own folder, then asks the server to open them.

import { UNREACHABLE, act, notify, randomId, reasonIn } from "./bus.js";
import { showTab } from "./tabs.js";

const ZONES = /\.km[lz]$/i;
const WORKBOOK = /\.(xls[xm]?|ods)$/i;
const ZONES_OR_BOXES = /\.(csv|(geo)?json|gpkg|shp|zip)$/i;
const IMAGE = /\.(jpe?g|tiff?|png|webp|jp2)$/i;
const IMAGE_SIDECAR = /\.(prj|wld|aux\.xml|[a-z][a-z0-9]{1,3}w)$/i;
const IMAGE_ROLES = ["image", "before"];
const limitMb = Number(document.body.dataset.uploadLimit);
const mostFiles = Number(document.body.dataset.mostFiles);
const counted = (count) => count.toLocaleString("en");

/** `shown` gives the image on show, since another may be by the time that a file has arrived. */
export function acceptFiles(shown) {
  const veil = document.querySelector(".drop-veil");
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const roleAt = (event) => event.target.closest?.("[data-drop]")?.dataset.drop ?? null;

  document.addEventListener("change", ({ target }) => {
    const { role, folder } = target.dataset;
    if (target.type !== "file" || !(role || folder)) return;
    const files = [...target.files];
    if (role) upload(files, role, shown());
    else uploadFolder(files.filter((file) => pathOf(file).length === 2), folder, shown(), files.length && pathOf(files[0])[0]);
    target.value = "";
  });
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const title = event.target.closest?.("[data-drop]")?.dataset.title;
    veil.textContent = title ? `Drop to open as ${title}` : "Drop to open";
    veil.hidden = false;
  });
  document.addEventListener("dragleave", (event) => (veil.hidden ||= !event.relatedTarget));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = true;
    const files = [...event.dataTransfer.files];
    const folders = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry?.isDirectory);
    if (folders.length) {
      const [role, image] = [roleAt(event) ?? "image", shown()];
      if (files.length > 1 || !IMAGE_ROLES.includes(role)) return notify("Drop one folder by itself, as the image or the earlier image.");
      return filesIn(folders[0]).then((inside) => uploadFolder(inside, role, image, folders[0].name), () => notify("That folder could not be read."));
    }
    const beside = (kind) => shown() && files.some(({ name }) => kind.test(name)) && !files.some(({ name }) => IMAGE.test(name));
    const role = roleAt(event) ?? (beside(ZONES) ? "zones" : beside(WORKBOOK) ? "plots" : beside(ZONES_OR_BOXES) ? null : "image");
    if (role) return upload(files, role, shown());
    showTab("image");
    notify("That could hold plots, zones or boxes. Drop it on the right one here.", "note");
  });
}

const pathOf = (file) => file.webkitRelativePath.split("/");

/** Those directly in a dropped folder. A reader gives them a hundred at a time. */
async function filesIn(folder) {
  const [reader, files] = [folder.createReader(), []];
  for (let entries; (entries = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const entry of entries.filter(({ isFile }) => isFile)) files.push(await new Promise((...ends) => entry.file(...ends)));
  }
  return files;
}

/** A drone also writes logs and raw pictures beside its photos, and they stay behind. */
const imagesAndSidecars = (files) => files.filter(({ name }) => !/^\.|\.raw$/i.test(name) && (IMAGE.test(name) || IMAGE_SIDECAR.test(name)));

function uploadFolder(files, role, image, name) {
  const wanted = imagesAndSidecars(files);
  if (wanted.some((file) => IMAGE.test(file.name))) return upload(wanted, role, image, name);
  notify("No image lies directly in that folder. Choose the one that holds the photos.");
}

/** The server decides whether several images are one survey. `folder` is the name to give it. */
async function upload(chosen, role, image, folder = "") {
  const several = IMAGE_ROLES.includes(role) && chosen.filter(({ name }) => IMAGE.test(name)).length > 1;
  const files = several ? imagesAndSidecars(chosen) : chosen;
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const served = `\`skytally serve ${role === "before" ? "IMAGE --before " : ""}${several ? "FOLDER" : role === "before" ? "EARLIER" : "IMAGE"}\``;
  const instead = IMAGE_ROLES.includes(role) ? `Open it with ${served}` : "Give it to `skytally serve` with its image";
  if (!files.length) return;
  if (files.length > mostFiles) return notify(`That is ${counted(files.length)} files, over the limit of ${counted(mostFiles)}. ${instead}.`);
  if (total > limitMb * 1e6) {
    return notify(`That is ${counted(Math.ceil(total / 1e6))} MB, over the upload limit of ${counted(limitMb)} MB. ${instead}, or raise SKYTALLY_MAX_UPLOAD_MB.`);
  }
  const batch = randomId();
  const warn = (event) => event.preventDefault(); // a reload would end the upload
  addEventListener("beforeunload", warn);
  let sent = 0;
  try {
    for (const [at, file] of files.entries()) {
      const place = several ? ` (${counted(at + 1)} of ${counted(files.length)})` : "";
      await put(`/_/uploads/${batch}?name=${encodeURIComponent(file.name)}`, file, (bytes) =>
        notify(`Uploading ${file.name}${place}: ${Math.floor((100 * (sent + bytes)) / total)}%`, "note"),
      );
      sent += file.size;
    }
    act({ action: "upload", role, name: batch, image, folder });
  } catch (error) {
    notify(error.message);
  } finally {
    removeEventListener("beforeunload", warn);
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
