// The call stack, growing downwards as the tree does.

import { clamp, html, rewrite } from "./dom.js";
import { numeral } from "./narration.js";

/** @import { Frame } from "./run.js" */

const LOWEST_FRAME_PX = 11;
const NARROWEST_FRAME_PX = 140;

export class StackView {
  /**
   * @param {HTMLElement} element
   * @param {number} maxDepth
   * @param {string[]} labels
   */
  constructor(element, maxDepth, labels) {
    const longest = labels.reduce((most, label) => Math.max(most, label.length), 0);
    element.style.setProperty("--letters", String(clamp(longest, 20, 32) + 5));
    element.classList.toggle("single", maxDepth === 1);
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
    const gap = { label: `${numeral(hidden)} more calls`, line: null };
    const frames = hidden ? [stack[0], gap, ...stack.slice(1 + hidden)] : stack;

    // Most frames stay as they are from one step to the next, so rows are kept and rewritten.
    const rows = this.element.children;
    while (rows.length > frames.length) rows[frames.length].remove();
    while (rows.length < frames.length)
      this.element.append(html("li", {}, html("span"), html("span", { class: "line" })));
    frames.forEach((frame, index) => {
      const [label, line] = rows[index].children;
      rows[index].classList.toggle("elided", frame === gap);
      rewrite(label, frame.label);
      rewrite(line, frame.line ? `:${frame.line}` : "");
    });
  }
}
