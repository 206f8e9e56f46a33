// Keeps the screen on during a game. To the system, someone who plays with a pad is idle.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  constructor() {
    // The browser ends the lock when the tab is hidden.
    document.addEventListener("visibilitychange", () => this.hold(false));
  }

  /** @param {boolean} isWanted */
  hold(isWanted) {
    if (isWanted) {
      // A browser may refuse, as when its battery is low. The next game asks again.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
