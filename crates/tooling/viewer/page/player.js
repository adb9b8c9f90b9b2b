// A position that moves by itself while it plays.

import { clamp } from "./dom.js";

export class Player {
  position = 0;
  isPlaying = false;
  /** Positions a second. */
  speed = 1;
  #frame = 0;

  /**
   * @param {number} last
   * @param {() => void} onChange
   */
  constructor(last, onChange) {
    this.last = last;
    this.onChange = onChange;
  }

  /**
   * Pauses at `position`, or as near to it as there is.
   * @param {number} position
   */
  goTo(position) {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    this.position = clamp(position, 0, this.last);
    this.onChange();
  }

  toggle() {
    if (this.isPlaying) this.goTo(this.position);
    else this.play();
  }

  play() {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = true;
    if (this.position === this.last) this.position = 0;
    this.onChange();

    let before = performance.now();
    let due = 0;
    const advance = () => {
      const now = performance.now();
      // Time spent in a hidden tab is not made up for.
      due += (Math.min(now - before, 250) / 1000) * this.speed;
      before = now;
      const next = this.position + Math.floor(due);
      due %= 1;
      if (next > this.position && next >= this.last) return this.goTo(next);
      this.#frame = requestAnimationFrame(advance);
      if (next === this.position) return;
      this.position = next;
      this.onChange();
    };
    this.#frame = requestAnimationFrame(advance);
  }
}
