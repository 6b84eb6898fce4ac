/** Small helpers for building the page. Text always goes in as text, never as markup. */

import { isKey, setLanguage, t } from "../lang/index.js";

/** @import { Settings } from "../state/settings.js" */
/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);

/**
 * Sets an element's children, leaving out null and false.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Sets CSS variables. The content policy forbids style attributes, but not this.
 * @param {HTMLElement} element
 * @param {Attributes} variables
 */
export function withVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Names an element that shows no text. A button gets a tooltip too.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function setLabel(element, label) {
  element.setAttribute("aria-label", label);
  if (element instanceof HTMLButtonElement) element.title = label;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export function onPress(element, action) {
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
  return element;
}

/** @param {string} text One paragraph a line. */
export const paragraphs = (text) => text.split("\n").map((line) => html("p", {}, line));

/**
 * Sets the language, and translates the page into it.
 * @param {Settings["lang"]} language
 */
export function translatePage(language) {
  setLanguage(language);
  document.documentElement.lang = language;
  translateMarkup();
}

/** Puts the page's language into every element marked `data-text` or `data-label`. */
export function translateMarkup() {
  for (const element of all("[data-text], [data-label]")) {
    const { text = "", label = "" } = element.dataset;
    if (isKey(text)) element.textContent = t(text);
    if (isKey(label)) setLabel(element, t(label));
  }
}
