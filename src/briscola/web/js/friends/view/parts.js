/** What the friends' panels share. */

import { byId, fill, html, onPress } from "../../view/dom.js";

/** @import { Child } from "../../view/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * The name typed in a field, if any.
 * @param {string} id
 */
export const nameIn = (id) => inputById(id).value.trim() || undefined;

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} kind
 */
export const button = (text, action, kind = "") =>
  onPress(html("button", { class: `button ${kind}`, type: "button" }, text), action);

/**
 * Fills an element only if what it shows has changed, so that a button stays under the finger. The focus stays on a
 * button that is there again afterwards.
 * @param {string} id
 * @param {unknown} shows Everything that its contents depend on, besides the language.
 * @param {() => Child[]} build
 */
export function refill(id, shows, build) {
  const [element, key] = [byId(id), JSON.stringify([document.documentElement.lang, shows])];
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const focused = element.querySelector("button:focus");
  fill(element, ...build());
  [...element.querySelectorAll("button")].find((button) => button.isEqualNode(focused))?.focus();
}

/**
 * The chosen value of a group of radio buttons, which can be set too.
 * @param {string} form Its id.
 * @param {string} name
 */
export function radios(form, name) {
  return /** @type {RadioNodeList} */ (/** @type {HTMLFormElement} */ (byId(form)).elements.namedItem(name));
}
