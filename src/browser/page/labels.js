// Fits a game's labels on the control panel. A label may have 12 letters, which is wider than its button.

import { find } from "./dom.js";

/** The least space between a label and the edge of its part of the panel. */
const MARGIN_PIXELS = 4;

/** Call it when the labels or the panel's size have changed. */
export function fitLabels() {
  const [a, b] = ["#a", "#b"].map((button) => find(button, HTMLElement));
  const [labelOfA, labelOfB] = [a, b].map((button) => find(".label", HTMLElement, button));
  labelOfA.classList.remove("above");
  for (const part of ["#move", "#aim", "#buttons"].map((id) => find(id, HTMLElement))) {
    for (const label of part.querySelectorAll("span")) fitWithin(part, label);
  }
  labelOfA.classList.toggle("above", areClose(labelOfA, b) || areClose(labelOfA, labelOfB));
}

/**
 * Shrinks a label that is wider than its part of the panel, and moves one that would stick out of it.
 * @param {HTMLElement} part
 * @param {HTMLElement} label
 */
function fitWithin(part, label) {
  label.style.removeProperty("--shrink");
  label.style.removeProperty("margin-left");
  if (label.offsetWidth === 0) return;
  const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
  const left = box.left + Number.parseFloat(style.paddingLeft) + MARGIN_PIXELS;
  const right = box.right - Number.parseFloat(style.paddingRight) - MARGIN_PIXELS;
  label.style.setProperty("--shrink", String(Math.min(1, (right - left) / label.offsetWidth)));
  // A stick follows the thumb, and at rest is in the middle.
  if (part.matches(".zone")) return;
  const place = label.getBoundingClientRect();
  label.style.marginLeft = `${Math.max(0, left - place.left) - Math.max(0, place.right - right)}px`;
}

/**
 * @param {HTMLElement} label
 * @param {HTMLElement} other
 */
function areClose(label, other) {
  const [one, two] = [label, other].map((element) => element.getBoundingClientRect());
  const gapAcross = Math.max(one.left - two.right, two.left - one.right);
  const gapDown = Math.max(one.top - two.bottom, two.top - one.bottom);
  // Two labels on one line need a gap of about a letter, or they read as one.
  return two.width > 0 && gapDown < 0 && gapAcross < (other.matches(".label") ? one.height : 0);
}
