// The page's one line to the server. It waits for each change of the visitor's record, and sends
// actions in order. An action is kept until its outcome has come, so a cut or a restart loses none.

import { Refusal, bus, get, notify, pause, randomId } from "./bus.js";

const SILENCE_MS = 35_000; // the server answers within 25 s
const CUT = "Skytally cannot be reached. Reconnecting; your work is kept.";

const exchange = (url, options, signal) => get(url, "json", { ...options, signal: AbortSignal.any([AbortSignal.timeout(SILENCE_MS), signal]) });

export class Connection {
  /** `draw` gets each view, `settled` each action with its outcome, and `status` why there is no line, or "". */
  constructor({ draw, settled, status, waiting }) {
    Object.assign(this, { draw, settled, status, waiting, seen: "", drawn: "", cut: false, outcomes: {} });
    this.pending = JSON.parse(sessionStorage.pending ?? "[]");
    this.inFlight = new AbortController();
    const interrupt = () => (this.inFlight.abort(), (this.inFlight = new AbortController()));
    addEventListener("offline", interrupt);
    // A browser allows few requests to one host, so a tab that is out of sight gives its own up.
    document.addEventListener("visibilitychange", () => document.hidden && !this.pending.length && interrupt());
    this.watch();
    this.flush();
  }

  send(action) {
    this.pending.push({ action: { ...action, id: randomId() } });
    this.store();
    this.flush();
  }

  store() {
    sessionStorage.pending = JSON.stringify(this.pending);
    this.waiting(this.pending);
  }

  async flush() {
    if (this.flushing) return;
    this.flushing = true;
    for (let next; (next = this.pending.find(({ run }) => !run)); ) {
      const request = { method: "POST", body: JSON.stringify(next.action), headers: { "Content-Type": "application/json" } };
      try {
        next.run = (await exchange("/_/actions", request, this.inFlight.signal)).run;
        this.store();
      } catch (error) {
        if (error instanceof Refusal) this.settle(next, { failed: true, error: error.message });
        else await (this.lose(CUT), pause());
      }
    }
    this.flushing = false;
  }

  settle(entry, outcome) {
    if (!this.pending.includes(entry)) return;
    this.pending = this.pending.filter((other) => other !== entry);
    this.store();
    this.settled(entry.action, outcome);
  }

  lose(reason) {
    this.cut = true;
    this.seen = ""; // so that the next request is answered at once
    this.status(reason);
  }

  async watch() {
    for (;;) {
      while (document.hidden && !this.pending.length && this.drawn) await pause();
      let view;
      const sent = this.pending.filter(({ run }) => run);
      try {
        view = await exchange(`/_/view?${new URLSearchParams({ seen: this.seen, drawn: this.drawn })}`, {}, this.inFlight.signal);
      } catch (error) {
        if (!document.hidden) this.lose(error instanceof Refusal ? error.message : CUT);
        // Some are said only once, as that a damaged record was set aside, and must outlast the banner.
        if (error instanceof Refusal && this.refused !== error.message) notify((this.refused = error.message));
        await pause();
        continue;
      }
      this.take(view, sent);
    }
  }

  /** `sent` are the actions that the server had accepted before it was asked for this view. */
  take(view, sent) {
    [this.seen, this.drawn] = [view.seen, view.drawn];
    this.draw(view);
    for (const entry of this.pending) {
      if (entry.action.id in view.outcomes) this.settle(entry, view.outcomes[entry.action.id]);
      else if (sent.includes(entry) && (entry.run !== view.run || !view.busy)) entry.run = null;
    }
    this.store();
    if (this.pending.some(({ run }) => !run)) this.flush();
    if (!this.cut) return;
    this.cut = false;
    this.status("");
    bus.dispatchEvent(new Event("reconnected"));
  }
}
