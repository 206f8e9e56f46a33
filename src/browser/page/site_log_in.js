// Keeps the cabinet and the site's pages logged in as the same player.

/** @import { Machine } from "./machine.js" */

/** The cabinet starts without the site's answer after this long, and takes it when it comes. */
const STARTUP_WAIT_MILLISECONDS = 3000;
const TIMEOUT_MILLISECONDS = 20_000;

export class SiteLogIn {
  #machine;
  #site;
  #onSignIn;
  /** The cabinet's tokens when the site was last asked. */
  #lastSent = "";

  /**
   * @param {Machine} machine
   * @param {URL | undefined} site
   * @param {() => void} onSignIn Called when a log-in on the site's pages has signed the cabinet in.
   */
  constructor(machine, site, onSignIn) {
    this.#machine = machine;
    this.#site = site;
    this.#onSignIn = onSignIn;
  }

  /** Asks now, and again whenever the player may have logged in or out on another page. */
  start() {
    for (const type of ["focus", "online"]) addEventListener(type, () => this.#ask());
    document.addEventListener("visibilitychange", () => document.hidden || this.#ask());
    return Promise.race([this.#ask(), new Promise((done) => setTimeout(done, STARTUP_WAIT_MILLISECONDS))]);
  }

  /** Tells the site if the player has logged in or out on the cabinet. */
  recordsChanged() {
    // The machine calls this in the middle of a step, when it cannot be called back.
    queueMicrotask(() => {
      if (this.#machine.tokens() !== this.#lastSent) this.#ask();
    });
  }

  async #ask() {
    if (!this.#site) return;
    const body = this.#machine.tokens();
    this.#lastSent = body;
    try {
      const response = await fetch(new URL("session", this.#site), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        redirect: "error",
        // A log-out must reach the site even if the player leaves the page at once.
        keepalive: true,
        signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
      });
      const answer = await response.text();
      const isStillCurrent = response.ok && this.#machine.tokens() === body;
      if (isStillCurrent && this.#machine.followSiteLogIn(answer)) this.#onSignIn();
    } catch {
      // The site cannot be reached. The cabinet keeps its log-in, and the next event asks again.
    }
  }
}
