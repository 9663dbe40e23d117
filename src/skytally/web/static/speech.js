// Reads an answer aloud with the server's voice. A second click stops it.

import { get, notify } from "./bus.js";

let playing = null;

export async function readAloud(button) {
  const again = playing?.button === button;
  playing?.stop();
  if (again) return;
  const audio = new Audio();
  const stop = () => {
    audio.pause();
    URL.revokeObjectURL(audio.src);
    if (playing !== own) return;
    button.textContent = "Read aloud";
    playing = null;
  };
  const own = (playing = { button, stop });
  button.textContent = "Preparing speech…";
  try {
    const sound = await get(button.dataset.speech, "blob");
    if (playing !== own) return;
    audio.src = URL.createObjectURL(sound);
    audio.onended = stop;
    await audio.play();
    button.textContent = "Stop reading";
  } catch (error) {
    if (playing === own) notify(error.message);
    stop();
  }
}
