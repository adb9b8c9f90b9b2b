// Makes and finds elements. Text only ever goes in as text, so a student's can't become markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * One of the shapes in page.html, centred on a point.
 * @param {string} name
 * @param {{x: number, y: number}} centre
 * @param {number} width
 * @param {string} className
 */
export function shape(name, { x, y }, width, className) {
  const box = { x: x - width / 2, y: y - width / 2, width, height: width };
  return svg("use", { href: `#${name}`, class: className, ...box });
}

/**
 * An element that page.html is known to have.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} [within]
 */
export function setText(selector, text, within) {
  rewrite(find(selector, Element, within), text);
}

/**
 * Text that is the same is left alone, which spares a layout and a screen reader's breath.
 * @param {Element} element
 * @param {string} text
 */
export function rewrite(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A sentence, with what stands between backticks set as code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isPlaying
 */
export function labelPlayButton(button, isPlaying) {
  const label = isPlaying ? "Pause" : "Play";
  // Replacing what is under the pointer would lose a click that has begun.
  if (button.ariaLabel === label) return;
  button.ariaLabel = label;
  const icon = svg("svg", { class: "icon" }, svg("use", { href: `#icon-${label.toLowerCase()}` }));
  button.replaceChildren(icon, html("span", { class: "wide" }, label));
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
