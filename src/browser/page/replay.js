// One replay on a canvas, for a score's page. docs/run/web-page.md gives the interface.

import { Clock } from "./clock.js";
import { FlatMonitor } from "./flat_monitor.js";
import { fetchBytes, loadMachine } from "./load.js";
import { Cartridges, Viewer } from "./machine.js";
import { findSite, openOnItsCartridge } from "./site.js";
import { Speaker } from "./speaker.js";

/** How much of each animation frame goes to playing or seeking, at the most. */
const WORK_MILLISECONDS = 10;
/** The flash limiter may hold back a still picture for this many steps. */
const SETTLING_STEPS = 90;

/**
 * Fetches a replay, and its cartridge if that is not built in. It is then paused at its first frame.
 * @param {HTMLCanvasElement} canvas
 * @param {{ replay: string }} addresses
 */
export async function openReplay(canvas, { replay }) {
  const [bytes, site] = await Promise.all([fetchBytes(replay, "the replay"), findSite(), loadMachine()]);
  const open = await openOnItsCartridge(Cartridges.builtIn(), bytes, site);
  const speaker = new Speaker();
  const output = {
    isMuted: false,
    speed: 1,
    play: (/** @type {Uint8Array} */ sound) => output.isMuted || speaker.play(sound),
    stop: () => speaker.stop(),
    setTune: (/** @type {Uint8Array} */ tune) => speaker.setTune(tune),
    followMusic: (/** @type {number} */ pace, /** @type {number} */ position) => {
      if (!output.isMuted) speaker.followMusic(Math.round(pace * output.speed), position);
    },
    setVolume: (/** @type {number} */ volume, /** @type {number} */ music) => speaker.setVolume(volume, music),
    wake: () => speaker.wake(),
  };
  return new Replay(new Viewer(open, output), new FlatMonitor(canvas), output);
}

class Replay {
  /** How many frames have been played. */
  frame = 0;
  playing = false;
  /** Frames played for each sixtieth of a second. */
  speed = 1;
  /**
   * The bits of `Controls`, for each seat that is playing.
   * @type {number[]}
   */
  held = [];
  /** Called after each picture, and when `playing` or `seeking` changes. */
  onchange = () => {};
  /** @type {(error: Error) => void} */
  onerror = console.error;

  #viewer;
  #monitor;
  #output;
  #clock = new Clock();
  #isCalm = true;
  /** @type {number | undefined} */
  #seekingTo;
  #framesOwed = 0;
  /** It asks for animation frames until this runs out. */
  #stepsToRest = 0;

  /**
   * @param {Viewer} viewer
   * @param {FlatMonitor} monitor
   * @param {{ isMuted: boolean, speed: number, stop(): void, wake(): void }} output
   */
  constructor(viewer, monitor, output) {
    this.#viewer = viewer;
    this.#monitor = monitor;
    this.#output = output;
    this.frames = viewer.frames();
    this.#draw();
    this.#stir();
    document.addEventListener("visibilitychange", () => this.#clock.restart());
  }

  /** At the end, it starts again. */
  play() {
    this.#wakeIfPressed();
    if ((this.#seekingTo ?? this.frame) === this.frames) this.seek(0);
    this.playing = true;
    this.#stir();
    this.onchange();
  }

  pause() {
    this.playing = false;
    this.#output.stop();
    this.onchange();
  }

  /**
   * A long way takes several animation frames, with `seeking` true meanwhile.
   * @param {number} frame
   */
  seek(frame) {
    this.#seekingTo = Math.max(0, Math.min(Math.round(frame) || 0, this.frames));
    this.#output.stop();
    this.#stir();
    this.onchange();
  }

  get seeking() {
    return this.#seekingTo !== undefined;
  }

  get muted() {
    return this.#output.isMuted;
  }

  set muted(isMuted) {
    this.#output.isMuted = isMuted;
    if (isMuted) this.#output.stop();
    else this.#wakeIfPressed();
  }

  /** Whether flashing is reduced. */
  get calm() {
    return this.#isCalm;
  }

  set calm(isCalm) {
    this.#isCalm = isCalm;
    this.#viewer.setCalm(isCalm);
    this.#stir();
  }

  #wakeIfPressed() {
    if (navigator.userActivation?.isActive ?? true) this.#output.wake();
  }

  #stir() {
    if (this.#stepsToRest <= 0) {
      this.#clock.restart();
      requestAnimationFrame((now) => this.#animate(now));
    }
    this.#stepsToRest = SETTLING_STEPS;
  }

  /** @param {number} now */
  #animate(now) {
    const steps = this.#clock.stepsDue(now);
    if (steps > 0) {
      this.#stepsToRest = this.playing || this.seeking ? SETTLING_STEPS : this.#stepsToRest - 1;
      try {
        this.#advance(steps);
        this.#draw();
      } catch (error) {
        this.playing = false;
        this.#seekingTo = undefined;
        this.#stepsToRest = 0;
        this.onerror(/** @type {Error} */ (error));
      }
    }
    if (this.#stepsToRest > 0) requestAnimationFrame((now) => this.#animate(now));
    if (steps > 0) this.onchange();
  }

  /** @param {number} steps */
  #advance(steps) {
    const deadline = performance.now() + WORK_MILLISECONDS * steps;
    while (this.#seekingTo !== undefined) {
      if (this.#viewer.seekTowards(this.#seekingTo)) this.#seekingTo = undefined;
      if (!this.seeking || performance.now() > deadline) return;
    }
    if (!this.playing) return;
    this.#output.speed = this.speed;
    const owed = this.#framesOwed + steps * this.speed;
    this.#framesOwed = owed % 1;
    for (let frame = 1; frame <= owed && performance.now() < deadline; frame++) this.#viewer.step();
  }

  #draw() {
    this.#viewer.draw(this.#monitor);
    this.frame = this.#viewer.frame();
    this.held = [...this.#viewer.held()];
    if (this.frame === this.frames && !this.seeking) this.playing = false;
  }
}
