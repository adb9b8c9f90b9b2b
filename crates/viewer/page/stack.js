// The call stack, growing downwards as the tree does.

import { clamp, html } from "./dom.js";
import { numeral } from "./narration.js";

/** @import { Frame } from "./run.js" */

const LOWEST_FRAME_PX = 11;
const NARROWEST_FRAME_PX = 140;

export class StackView {
  /**
   * @param {HTMLElement} element
   * @param {number} maxDepth
   */
  constructor(element, maxDepth) {
    this.element = element;
    /** @type {Frame[]} */
    this.stack = [];
    this.room = 12;
    // The deepest stack decides the layout, so that frames keep their size from step to step.
    new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        const mostRows = Math.floor(height / LOWEST_FRAME_PX);
        const columns = maxDepth > mostRows && width >= 2 * NARROWEST_FRAME_PX ? 2 : 1;
        const rows = clamp(Math.ceil(maxDepth / columns), 3, mostRows);
        this.room = rows * columns;
        element.style.setProperty("--columns", String(columns));
        element.style.setProperty("--room", `${Math.floor((height / rows) * 8) / 8}px`);
        this.show(this.stack);
      },
    ).observe(element);
  }

  /** @param {Frame[]} stack */
  show(stack) {
    this.stack = stack;
    const hidden = stack.length > this.room ? stack.length - this.room + 2 : 0;
    const rows = hidden
      ? [
          frameRow(stack[0]),
          html("li", { class: "elided" }, `${numeral(hidden)} more calls`),
          ...stack.slice(1 + hidden).map(frameRow),
        ]
      : stack.map(frameRow);
    this.element.replaceChildren(...rows);
  }
}

/** @param {Frame} frame */
function frameRow({ label, line }) {
  const where = html("span", { class: "line" }, line ? `:${line}` : "");
  return html("li", { title: line ? `${label}, line ${line}` : label }, html("span", {}, label), where);
}
