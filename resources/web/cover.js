// A card in the post's place: a notice, a consent form, or why there is no post.

import { byId, element, fill } from "./dom.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {HTMLElement[]} buttons
 */
export function showCover(title, content, ...buttons) {
  const cover = byId("cover");
  const isNew = cover.hidden || cover.firstChild?.textContent !== title;
  const hadFocus = cover.contains(document.activeElement);
  fill(
    cover,
    element("h2", { id: "cover-title" }, title),
    ...content,
    buttons.length > 0 && element("div", { class: "buttons" }, ...buttons),
  );
  byId("work").hidden = true;
  cover.hidden = false;
  if (isNew || hadFocus) cover.focus();
}

export function hideCover() {
  byId("cover").hidden = true;
  fill(byId("cover"));
  byId("work").hidden = false;
}
