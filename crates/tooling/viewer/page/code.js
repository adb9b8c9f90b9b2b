// The code, with the current line lit.

import { find, html } from "./dom.js";

const COMMENT_OR_KEYWORD =
  /(\/\/.*|\b(?:if|else|for each|for|while|loop|match|return|break|continue|let|mut|pub|fn|use)\b)/;

export class CodeView {
  /**
   * @param {HTMLElement} element
   * @param {string[]} code
   * @param {number | null} blamedLine
   */
  constructor(element, code, blamedLine) {
    this.element = element;
    this.lines = code.map((line) => html("li", {}, ...highlight(line)));
    const list = find("ol", HTMLElement, element);
    for (const line of this.lines) list.append(line);
    if (blamedLine) this.lines[blamedLine - 1]?.classList.add("blamed");
    /** @type {HTMLElement | undefined} */
    this.lit = undefined;
    // Until a line is lit, the last function is a better start than the comments above it.
    this.focus = this.lines[(blamedLine ?? code.length) - 1];

    // The type is as large as lets the code fit. A long file scrolls.
    const longest = code.reduce((most, line) => Math.max(most, line.length), 0);
    element.style.setProperty("--columns", String(Math.min(longest, 64)));
    element.style.setProperty("--lines", String(Math.min(code.length, 16)));
    new ResizeObserver(() => this.scrollToFocus()).observe(element);
  }

  /** @param {number | null} line */
  show(line) {
    const lit = line ? this.lines[line - 1] : undefined;
    if (lit === this.lit) return;
    this.lit?.removeAttribute("aria-current");
    this.lit = lit;
    if (!lit) return;
    lit.setAttribute("aria-current", "step");
    this.focus = lit;
    this.scrollToFocus();
  }

  // Not `scrollIntoView`, which would scroll the whole page on a phone.
  scrollToFocus() {
    if (!this.focus) return;
    const { offsetTop, offsetHeight } = this.focus;
    const { scrollTop, clientHeight } = this.element;
    const isInView = offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (!isInView) this.element.scrollTop = offsetTop - (clientHeight - offsetHeight) / 2;
  }
}

/** @param {string} line */
function highlight(line) {
  return line.split(COMMENT_OR_KEYWORD).map((part, index) => {
    if (index % 2 === 0) return part;
    return html("span", { class: part.startsWith("//") ? "comment" : "keyword" }, part);
  });
}
