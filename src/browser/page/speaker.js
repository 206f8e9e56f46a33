// Carries cues to the voice. A browser allows no sound before a press, so it is silent until `wake`.

/** @import { Cue } from "./voice.js" */
import { fetchBytes } from "./load.js";
import { Voice } from "./voice.js";

/** A sound waits this long for the output, so that the first press is heard and no backlog is. */
const FRESH_MILLISECONDS = 500;
/** On the page's own thread, a block must outlast a slow frame. */
const PAGE_THREAD_SAMPLES = 2048;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {((cue: Cue) => void) | undefined} */
  #send;
  /** @type {{ sound: Uint8Array, at: number }[]} */
  #waiting = [];
  #volumes = { volume: 0, music: 0 };
  /** @type {Uint8Array | undefined} */
  #tune;
  #isAwake = false;

  /**
   * Called if there will be no sound.
   * @type {(error: unknown) => void}
   */
  onfailure = console.error;

  /** Call it at each press: a phone takes the output away for a call, or when its screen locks. */
  wake() {
    // Safari may refuse to resume an interrupted output even after the call, but lets a new one start.
    const isLost = ["interrupted", "closed"].includes(this.#context?.state ?? "");
    const mustOpen = !this.#isAwake || isLost;
    this.#isAwake = true;
    this.#chooseAudioSession();
    if (mustOpen) this.#open().catch(this.onfailure);
    // It fails while a call lasts, and the next press tries again.
    if (this.#context?.state !== "running") this.#context?.resume().catch(console.info);
  }

  /** @param {Uint8Array} sound */
  play(sound) {
    if (!this.#isAwake) return;
    this.#waiting.push({ sound, at: performance.now() });
    this.#flush();
  }

  stop() {
    this.#waiting = [];
    this.#send?.("stop");
  }

  /**
   * @param {number} volume
   * @param {number} music
   */
  setVolume(volume, music) {
    this.#volumes = { volume, music };
    this.#send?.(this.#volumes);
    this.#chooseAudioSession();
  }

  /** @param {Uint8Array} tune */
  setTune(tune) {
    this.#tune = tune;
    this.#send?.({ tune });
  }

  /**
   * @param {number} pace
   * @param {number} position
   */
  followMusic(pace, position) {
    if (this.#context?.state === "running") this.#send?.({ pace, position });
  }

  #flush() {
    this.#waiting = this.#waiting.filter(({ at }) => performance.now() - at < FRESH_MILLISECONDS);
    if (!this.#send || this.#context?.state !== "running") return;
    for (const { sound } of this.#waiting.splice(0)) this.#send({ sound });
  }

  /** An iPhone's silent switch does not mute "playback". It stops other apps' music, so a muted page gives it up. */
  #chooseAudioSession() {
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession && this.#isAwake) audioSession.type = this.#volumes.volume > 0 ? "playback" : "ambient";
  }

  async #open() {
    if (!window.AudioContext) throw new Error("this browser has no Web Audio");
    this.#context?.close().catch(console.info);
    this.#send = undefined;
    const context = new AudioContext();
    this.#context = context;
    context.onstatechange = () => this.#flush();
    try {
      const module = await fetchBytes(new URL("./voice.wasm", import.meta.url), "the sound program");
      // Only a secure page has worklets, and http:// on a home network is not one.
      const send = await (context.audioWorklet ? onAudioThread : onPageThread)(context, module);
      if (this.#context !== context) return;
      this.#send = send;
    } catch (error) {
      // It does not matter if a later press has replaced this output.
      if (this.#context !== context) return;
      throw error;
    }
    this.#send(this.#volumes);
    if (this.#tune) this.#send({ tune: this.#tune });
    this.#flush();
  }
}

/** @typedef {(context: AudioContext, module: Uint8Array<ArrayBuffer>) => Promise<(cue: Cue) => void>} StartVoice */

/** @type {StartVoice} */
async function onAudioThread(context, module) {
  await context.audioWorklet.addModule(new URL("./worklet.js", import.meta.url));
  const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { module } };
  const node = new AudioWorkletNode(context, "voice", options);
  node.connect(context.destination);
  return (cue) => node.port.postMessage(cue);
}

/** @type {StartVoice} */
async function onPageThread(context, module) {
  const { instance } = await WebAssembly.instantiate(module);
  const voice = new Voice(instance, context.sampleRate);
  const node = context.createScriptProcessor(PAGE_THREAD_SAMPLES, 1, 1);
  node.onaudioprocess = (event) => voice.render(event.outputBuffer.getChannelData(0));
  node.connect(context.destination);
  return (cue) => voice.take(cue);
}
