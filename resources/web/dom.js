// Builds the page's elements. Strings always become text nodes, so nothing that a person wrote can be markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @param {Record<string, string>} attributes
 * @param {(event: MouseEvent) => void} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Someone's own words, with their line breaks, and each paragraph in its own direction.
 * @param {string} text
 */
export function prose(text, classes = "") {
  return text !== "" && element("p", { class: `prose ${classes}`, dir: "auto" }, text);
}
