// Keeps the position in the URL, so that a moment can be shared: `#step=120&attacks=1`.

import { clamp } from "./dom.js";

/**
 * @typedef {"search" | "solutions" | "slides"} View
 *
 * @typedef {object} Place
 * @property {View} view
 * @property {number} step
 * @property {number} run Whose solutions are shown, from 1.
 * @property {number} slide From 1.
 * @property {boolean} attacks
 * @property {boolean} classes
 */

/** Browsers refuse a page that changes its address much more often. */
const ADDRESS_INTERVAL_MS = 350;

export class Address {
  #timer = 0;
  #writtenAt = -Infinity;

  /** @param {Place} opening What an empty address means. */
  constructor(opening) {
    this.opening = opening;
  }

  /** @returns {Place} */
  read() {
    const fields = new URLSearchParams(location.hash.slice(1));
    /** @param {"step" | "run" | "slide"} name */
    const number = (name) => {
      const value = parseInt(fields.get(name) ?? "", 10);
      return Number.isNaN(value) ? this.opening[name] : value;
    };
    const view = fields.get("view");
    return {
      view: view === "solutions" || view === "slides" ? view : "search",
      step: number("step"),
      run: number("run"),
      slide: number("slide"),
      attacks: fields.get("attacks") === "1",
      classes: fields.get("classes") === "1",
    };
  }

  /** @param {Place} place */
  write(place) {
    const fields = new URLSearchParams();
    for (const [name, value] of Object.entries(place)) {
      const isDefault = value === this.opening[/** @type {keyof Place} */ (name)];
      if (!isDefault || name === "step") fields.set(name, value === true ? "1" : String(value));
    }
    const replace = () => {
      this.#writtenAt = performance.now();
      history.replaceState(null, "", `#${fields}`);
    };
    clearTimeout(this.#timer);
    const wait = clamp(this.#writtenAt + ADDRESS_INTERVAL_MS - performance.now(), 0, ADDRESS_INTERVAL_MS);
    this.#timer = setTimeout(replace, wait);
  }
}
