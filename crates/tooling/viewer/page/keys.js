// The one table of keys, which also fills the help and the buttons' tooltips.

import { find, html } from "./dom.js";

/** @typedef {Partial<Record<string, () => void>>} Actions */

/** @type {[action: string, key: string, help: string][]} */
const KEYS = [
  ["play", "Space", "Play or pause"],
  ["forward", "→", "Step forward"],
  ["back", "←", "Step back"],
  ["over", "O", "Step over a call"],
  ["out", "U", "Step out of this call"],
  ["nextNode", "]", "Next node of the tree"],
  ["previousNode", "[", "Previous node of the tree"],
  ["nextSolution", "N", "Next solution"],
  ["previousSolution", "P", "Previous solution"],
  ["start", "Home", "Start"],
  ["end", "End", "End"],
  ["faster", "+", "Faster"],
  ["slower", "-", "Slower"],
  ["attacks", "A", "Show all attacked squares"],
  ["diagnosis", "D", "The moment of the diagnosis"],
  ["search", "1", "The search"],
  ["solutions", "2", "The solutions"],
  ["slides", "3", "The slide show"],
  ["classes", "G", "Group solutions by symmetry"],
  ["theme", "T", "Light or dark"],
  ["help", "?", "These keys"],
];

/** Presentation remotes send the page keys. @type {Partial<Record<string, string>>} */
const KEY_NAMES = { " ": "Space", ArrowRight: "→", ArrowLeft: "←", PageDown: "→", PageUp: "←", "=": "+" };

/** @param {() => Actions} actions Those of the view that is showing. */
export function connectKeysAndButtons(actions) {
  const help = find("#help", HTMLDialogElement);
  for (const [action, key, text] of KEYS) {
    find("#keys", HTMLElement).append(
      html("div", {}, html("dt", {}, html("kbd", {}, key)), html("dd", {}, text)),
    );
    for (const button of document.querySelectorAll(`[data-action=${action}]`)) {
      button.setAttribute("title", `${button.ariaLabel ?? text} (${key})`);
      button.addEventListener("click", () => actions()[action]?.());
    }
  }
  // After a click, Space should play, and not press the same button again.
  document.addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  document.addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !/[[\]]/.test(event.key));
    const name = KEY_NAMES[event.key] ?? event.key;
    if (help.open || isShortcut || isForTheControl(event.target, name)) return;
    const [action] = KEYS.find(([, key]) => key.toLowerCase() === name.toLowerCase()) ?? [];
    const perform = action && actions()[action];
    if (!perform) return;
    event.preventDefault();
    perform();
  });
}

/**
 * Whether the control that has the focus needs this key itself.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isForTheControl(target, key) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=number]")) return /^([\d.←→]|Home|End)$/.test(key);
  return key === "Space" && target.matches("button, select, summary, [type=checkbox]");
}
