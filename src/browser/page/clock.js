// Sixty steps a second, whatever the display's own rate.

const STEP_MILLISECONDS = 1000 / 60;
/** After a longer stall the game does not catch up, so that no life is lost while nothing was shown. */
const MOST_STEPS_AT_ONCE = 12;

export class Clock {
  /** @type {number | undefined} */
  #last;
  #stepsOwed = 0;

  /**
   * How many steps are due at this animation frame.
   * @param {number} now
   */
  stepsDue(now) {
    const passed = this.#last === undefined ? 1 : (now - this.#last) / STEP_MILLISECONDS;
    this.#last = now;
    this.#stepsOwed = Math.min(this.#stepsOwed + passed, MOST_STEPS_AT_ONCE);
    // Near 60 Hz, jitter in the times would give a picture with no step and then one with two.
    const isInStep = Math.abs(passed - 1) < 0.2 && Math.abs(this.#stepsOwed - 1) < 0.75;
    const steps = isInStep ? 1 : Math.max(0, Math.round(this.#stepsOwed));
    this.#stepsOwed -= steps;
    return steps;
  }

  /** Forgets the time since the last animation frame. */
  restart() {
    this.#last = undefined;
    this.#stepsOwed = 0;
  }
}
