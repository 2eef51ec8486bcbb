// Turns key presses into the names that the server's table of keys has.

import { element } from "./dom.js";
import { say, texts } from "./texts.js";

/**
 * The digit or lower-case Latin letter that a key stands for on any keyboard layout, or "". It is the one printed on
 * the key, or else the one that has its place on a US keyboard, as in the window.
 * @param {KeyboardEvent} event
 */
export function plainKey({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = /^\P{ASCII}$/u.test(key);
  return code.match(isOtherScript ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/)?.[1]?.toLowerCase() ?? "";
}

/** @param {KeyboardEvent} event */
export function actionOf(event) {
  if (event.altKey) return undefined;
  const modifiers = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
  const name = modifiers + (plainKey(event).toUpperCase() || event.code.match(/^Space$/)?.[0] || event.key);
  return texts.bindings.find(({ keys }) => keys.includes(name))?.action;
}

/**
 * The key of an action, to show beside it.
 * @param {string} action
 */
export function keyCap(action, attributes = /** @type {Record<string, string>} */ ({ "aria-hidden": "true" })) {
  const key = texts.bindings.find((binding) => binding.action === action)?.keys[0] ?? "";
  /** @type {Record<string, string>} */
  const names = { Enter: say("enter"), Escape: "Esc", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
  return element("kbd", attributes, names[key] ?? key);
}

/** Keeps the press or tap that brought a post from also answering it unread. */
export class PressFilter {
  #lastKey = "";
  #lastKeyTime = -Infinity;
  #postChanged = -Infinity;

  postChanged() {
    this.#postChanged = performance.now();
  }

  /** @param {KeyboardEvent | MouseEvent} event */
  isDeliberate(event) {
    if (event instanceof MouseEvent) return event.detail === 0 || event.timeStamp - this.#postChanged > 350;
    const bounced =
      event.code === this.#lastKey &&
      this.#postChanged >= this.#lastKeyTime &&
      event.timeStamp - this.#lastKeyTime < 120;
    if (event.repeat || bounced) return false;
    this.#lastKey = event.code;
    this.#lastKeyTime = event.timeStamp;
    return true;
  }
}
