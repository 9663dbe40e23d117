// How the page's scripts reach the shell, which sends actions and shows notices.

export const bus = new EventTarget();

/** Ask the server for one of the actions that actions.py lists. */
export function act(detail) {
  bus.dispatchEvent(new CustomEvent("action", { detail }));
}

export function notify(text, tone = "error") {
  bus.dispatchEvent(new CustomEvent("notice", { detail: { text, tone } }));
}

export const randomId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const UNREACHABLE = "Skytally cannot be reached. Check that it is still running.";

export function reasonIn(body, status) {
  try {
    const { detail } = JSON.parse(body);
    if (typeof detail === "string") return detail;
  } catch {
    // Not JSON, so not one of the server's own explanations.
  }
  return `That failed (HTTP ${status}). Reload the page and try again.`;
}

const RETRY_MS = 700;
export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** The server's own no, with a reason to show. Anything else that fails can be tried again. */
export class Refusal extends Error {}

/** Fetches, and reads the reply `as` "json", "blob" or the like. A failure's message can be shown as it is. */
export async function get(url, as, options) {
  try {
    const response = await fetch(url, options);
    if (response.ok) return await response[as]();
    if (![502, 504].includes(response.status)) throw new Refusal(reasonIn(await response.text(), response.status));
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Error(UNREACHABLE);
}

/** Repeats `attempt` through a cut or a restart. It gives nothing once it is no longer `wanted`. */
export async function patiently(attempt, wanted) {
  for (let again = false; wanted(); again = true) {
    try {
      const reply = await attempt(again);
      if (wanted()) return reply;
    } catch (error) {
      if (error instanceof Refusal && wanted()) throw error;
      await pause();
    }
  }
}

/** An element with text in it, never markup. */
export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
