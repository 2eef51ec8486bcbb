// The page's words. They come from the server, which has the window's translations.

import { settings } from "./settings.js";

/** @type {Texts} */
export let texts = { words: {}, bindings: [], goals: [], languages: [] };

/** @param {string} code */
async function fetchTexts(code) {
  const response = await fetch(`texts/${code}`);
  return /** @type {Texts} */ (await response.json());
}

/** Loads the language that the person chose, or else the browser's, and fills in the fixed parts of the page. */
export async function loadTexts() {
  const english = await fetchTexts("en");
  const wanted = [settings().language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  const code = wanted.find((tag) => english.languages.some(([known]) => known === tag)) ?? "en";
  texts = code === "en" ? english : await fetchTexts(code);
  document.documentElement.lang = code;
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = say(part.getAttribute("data-text") ?? "");
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.setAttribute("aria-label", say(part.getAttribute("data-label") ?? ""));
  }
}

/**
 * @param {string} name
 * @param {(number | string)[]} values for %1, %2 and so on
 */
export function say(name, ...values) {
  const words = texts.words[name] ?? name;
  return words.replace(/%(\d)/g, (_, place) => values[place - 1]?.toLocaleString(document.documentElement.lang) ?? "");
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(document.documentElement.lang, { style: "percent" });
}
