// Telling the second half of a double tap from a tap on what the first has brought up.

const ECHO_MILLISECONDS = 450;
const ECHO_PIXELS = 32;

export class Taps {
  /** Whether the latest tap, or a key that is held, only repeats the one that made a move. */
  isEcho = false;
  /** @type {PointerEvent | undefined} */
  #latest;
  /** @type {PointerEvent | undefined} The one that made a move, until one comes that is no echo. */
  #used;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @param {PointerEvent} tap */
    const tapped = (tap) => {
      const { clientX = 0, clientY = 0, timeStamp = -Infinity } = this.#used ?? {};
      const isNear = Math.hypot(tap.clientX - clientX, tap.clientY - clientY) < ECHO_PIXELS;
      this.isEcho = isNear && tap.timeStamp - timeStamp < ECHO_MILLISECONDS;
      [this.#latest, this.#used] = [tap, this.isEcho ? this.#used : undefined];
    };
    /** @param {KeyboardEvent} key */
    const pressed = ({ repeat }) => {
      this.isEcho = repeat;
      this.#latest = this.#used = undefined;
    };
    addEventListener("pointerdown", tapped, { capture: true, signal });
    addEventListener("keydown", pressed, { capture: true, signal });
  }

  /** Notes that the latest tap has made a move. */
  use() {
    this.#used = this.#latest;
  }
}
