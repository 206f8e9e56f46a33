// A game that someone is playing now, on a canvas, for an event's page. docs/run/web-page.md gives the interface.

import { Clock } from "./clock.js";
import { FlatMonitor } from "./flat_monitor.js";
import { fetchFile, loadMachine } from "./load.js";
import { Cartridges, LiveGame } from "./machine.js";
import { fetchCartridge, findSite } from "./site.js";

const POLL_MILLISECONDS = 1000;
const ANSWER_MILLISECONDS = 10_000;
/** Controls come about once a second, so it keeps this many frames in hand when it skips ahead. */
const FRAMES_IN_HAND = 90;
/** With more than this in hand, it skips ahead. */
const MOST_FRAMES_IN_HAND = 180;
/** How much of each animation frame goes to skipping, at the most. */
const WORK_MILLISECONDS = 12;

/**
 * @typedef {object} Watcher
 * @property {(frame: number) => void} onPicture
 * @property {() => boolean} isStillOn Asked when the controls have run out. False gives the game up.
 */

/** Loads the machine, and gives the function that plays a live game. */
export async function prepareToWatch() {
  const [site] = await Promise.all([findSite(), loadMachine()]);
  if (!site) throw new Error("this copy of the cabinet has no site.");
  const cartridges = Cartridges.builtIn();

  /**
   * Plays a game a few seconds behind its player, and says whether it was played to its end.
   * @param {HTMLCanvasElement} canvas
   * @param {string} id
   * @param {Watcher} watcher
   */
  return async (canvas, id, watcher) => {
    const address = new URL(`api/v1/live/${id}`, site);
    const answer = await (await fetchFile(address, "the live game")).text();
    const { hash } = JSON.parse(answer);
    const game = new LiveGame(cartridges, answer, hash ? await fetchCartridge(site, hash) : undefined);
    const feed = new Feed(address, game, answer);
    try {
      const [hasEnded] = await Promise.all([play(game, feed, new FlatMonitor(canvas), watcher), feed.follow()]);
      return hasEnded;
    } finally {
      feed.isOpen = false;
      game.free();
    }
  };
}

/** Hands a game its controls as they reach the site. */
class Feed {
  /** False once no more controls will be handed over. */
  isOpen = true;
  /** How many frames the site has. */
  frames = 0;

  #address;
  #game;

  /**
   * @param {URL} address
   * @param {LiveGame} game
   * @param {string} firstAnswer
   */
  constructor(address, game, firstAnswer) {
    this.#address = address;
    this.#game = game;
    this.#take(firstAnswer);
  }

  /** It rides out a site that is away. */
  async follow() {
    let isBehind = this.#game.received() < this.frames;
    while (this.isOpen) {
      if (!isBehind) await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      const answer = this.isOpen && (await this.#ask());
      isBehind = false;
      if (answer && this.isOpen) {
        this.#take(answer);
        isBehind = this.#game.received() < this.frames;
      }
    }
  }

  async #ask() {
    try {
      const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
      const response = await fetch(`${this.#address}?from=${this.#game.received()}`, { signal });
      if ([403, 404].includes(response.status)) this.isOpen = false;
      return response.ok ? await response.text() : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} answer */
  #take(answer) {
    const { frames, ended } = JSON.parse(answer);
    this.#game.add(answer);
    this.frames = frames;
    if (ended && this.#game.received() >= frames) this.isOpen = false;
  }
}

/**
 * @param {LiveGame} game
 * @param {Feed} feed
 * @param {FlatMonitor} monitor
 * @param {Watcher} watcher
 */
async function play(game, feed, monitor, { onPicture, isStillOn }) {
  const clock = new Clock();
  const canStep = () => game.frame() < game.received() && !game.ended();
  while (canStep() || (feed.isOpen && !game.ended() && isStillOn())) {
    const steps = clock.stepsDue(await new Promise(requestAnimationFrame));
    if (steps === 0) continue;
    const isFarBehind = feed.frames - game.frame() > MOST_FRAMES_IN_HAND;
    const target = isFarBehind ? feed.frames - FRAMES_IN_HAND : game.frame() + steps;
    const deadline = performance.now() + WORK_MILLISECONDS * steps;
    while (canStep() && game.frame() < target && performance.now() < deadline) game.step();
    game.draw(monitor);
    onPicture(game.frame());
  }
  const hasEnded = game.ended() || !feed.isOpen;
  feed.isOpen = false;
  return hasEnded;
}
