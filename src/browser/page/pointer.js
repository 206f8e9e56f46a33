// The mouse, and a finger's taps on the picture.

/** @import { Machine } from "./machine.js" */

const LEFT_BUTTON = 0;
/** A finger that moves further than this before it lifts has not tapped. */
const TAP_PIXELS = 16;

/**
 * @param {Machine} machine
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointer(machine, canvas) {
  /** @type {PointerEvent | undefined} */
  let touch;

  /** @param {MouseEvent} event */
  function pointAt({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    machine.pointAt((clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio);
  }

  addEventListener("pointermove", (event) => event.pointerType === "mouse" && pointAt(event));
  canvas.addEventListener("mousedown", (event) => {
    pointAt(event);
    machine.mouseButton(event.button, true);
  });
  addEventListener("mouseup", (event) => machine.mouseButton(event.button, false));

  // A pen also makes mouse events, but a finger does not: deck.js prevents them.
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") touch = event;
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== touch?.pointerId) return;
    const distance = Math.hypot(event.clientX - touch.clientX, event.clientY - touch.clientY);
    touch = undefined;
    if (distance > TAP_PIXELS || document.body.matches(".in-play")) return;
    pointAt(event);
    machine.mouseButton(LEFT_BUTTON, true);
    machine.mouseButton(LEFT_BUTTON, false);
  });
}
