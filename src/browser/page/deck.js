// The on-screen control panel. On a touch screen it is the controls. Elsewhere it shows what keys and pads do.

/** @import { Machine } from "./machine.js" */
import { find } from "./dom.js";
import { fitLabels } from "./labels.js";
import { Stick } from "./stick.js";

/** @typedef {{ stick: string, aim: string | null, a: string | null, b: string | null }} Labels */

/** @type {Labels} */
const MENU_LABELS = { stick: "MOVE", aim: null, a: "OK", b: "BACK" };
/** The bits of upright-board's `Controls`. */
const AIM_SHIFT = 4;
const BUTTON_BITS = { a: 1 << 8, b: 1 << 9, start: 1 << 10, start2: 1 << 11 };

export class Deck {
  #machine;
  #move = new Stick(find("#move", HTMLElement), () => this.#report());
  #aim = new Stick(find("#aim", HTMLElement), () => this.#report());
  /**
   * The bit of the button that each finger is on.
   * @type {Map<number, number>}
   */
  #fingers = new Map();
  #reported = 0;
  #mirrored = 0;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    for (const [id, bit] of Object.entries(BUTTON_BITS)) {
      const button = find(`#${id}`, HTMLElement);
      button.addEventListener("pointerdown", (event) => this.#press(button, bit, event));
    }
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => {
        if (this.#fingers.delete(event.pointerId)) this.#report();
      });
    }
    addEventListener("pointermove", (event) => this.#slide(event));
    new ResizeObserver(fitLabels).observe(find("#deck", HTMLElement));
    document.fonts.ready.then(fitLabels);
    if (matchMedia("(pointer: coarse)").matches) {
      document.body.classList.add("touch");
      machine.touch(0);
    }
    addEventListener("pointerdown", (event) => {
      if (event.pointerType === "touch") document.body.classList.add("touch");
    });
    // Safari zooms at a double tap or a pinch, and selects at a long press, whatever the style sheet says.
    for (const part of ["#deck", "#bezel", "#marquee"]) {
      find(part, HTMLElement).addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
      find(part, HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  /**
   * Shows a game's controls, or with no labels those of the menus.
   * @param {Labels | null} inPlay
   */
  label(inPlay) {
    const labels = inPlay ?? MENU_LABELS;
    document.body.classList.toggle("in-play", inPlay !== null);
    this.#move.label(labels.stick);
    this.#aim.label(labels.aim);
    this.#move.favoursStraight = labels.aim === null;
    this.#aim.favoursStraight = false;
    for (const id of /** @type {const} */ (["a", "b"])) {
      find(`#${id}`, HTMLElement).hidden = labels[id] === null;
      find(`#${id} .label`, HTMLElement).textContent = labels[id];
    }
    find("#start .label", HTMLElement).textContent = inPlay ? "PAUSE" : "START";
    const hasButtons = labels.a !== null || labels.b !== null;
    find("#deck", HTMLElement).classList.toggle("crowded", labels.aim !== null && hasButtons);
    fitLabels();
    // The machine is still in its step, and cannot be called yet.
    queueMicrotask(() => this.#report());
  }

  /**
   * Shows the controls that are held, on any device.
   * @param {number} held
   */
  mirror(held) {
    if (held === this.#mirrored) return;
    this.#mirrored = held;
    this.#move.mirror(held);
    this.#aim.mirror(held >> AIM_SHIFT);
    for (const [id, bit] of Object.entries(BUTTON_BITS)) {
      find(`#${id}`, HTMLElement).classList.toggle("held", (held & bit) !== 0);
    }
  }

  /**
   * @param {HTMLElement} button
   * @param {number} bit
   * @param {PointerEvent} event
   */
  #press(button, bit, event) {
    if (event.pointerType !== "mouse") {
      this.#fingers.set(event.pointerId, bit);
      return this.#report();
    }
    // A click counts as a key. As a touch, it would make a player of a panel that a mouse cannot play on.
    const key = button.dataset.key ?? "";
    this.#machine.keyDown(key, "", false);
    addEventListener("pointerup", () => this.#machine.keyUp(key), { once: true });
  }

  /**
   * A finger that slides between A and B presses the one that it has reached.
   * @param {PointerEvent} event
   */
  #slide({ pointerId, clientX, clientY }) {
    const pressed = this.#fingers.get(pointerId);
    if (pressed !== BUTTON_BITS.a && pressed !== BUTTON_BITS.b) return;
    const reached = document.elementFromPoint(clientX, clientY)?.id;
    if (reached !== "a" && reached !== "b") return;
    this.#fingers.set(pointerId, BUTTON_BITS[reached]);
    this.#report();
  }

  #report() {
    let held = this.#move.held | (this.#aim.held << AIM_SHIFT);
    for (const bit of this.#fingers.values()) held |= bit;
    if (held !== this.#reported) this.#machine.touch(held);
    this.#reported = held;
  }
}
