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

/** Like fetch, but a failure throws an Error whose message can be shown as it is. */
export async function get(url, options) {
  const response = await fetch(url, options).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!response.ok) throw new Error(reasonIn(await response.text(), response.status));
  return response;
}

/** An element with text in it, never markup. */
export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
