/** Parts of the page that are fetched when first needed, so that a first visit loads only the game. */

import { RequestError } from "../net/http.js";
import { html, translateMarkup } from "./dom.js";

/** @param {string} href */
function loadStyles(href) {
  const link = html("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new RequestError(0));
  });
}

/**
 * One of the page's own files. Rejects with a RequestError.
 * @param {string} path
 */
export async function fetchText(path) {
  const response = await fetch(path).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => null) : null;
  if (text === null) throw new RequestError(response?.status === 404 ? 404 : 0);
  return text;
}

/** @type {Map<string, Promise<void>>} */
const parts = new Map();

/**
 * Adds `/parts/NAME.html` to the page, styled by `/css/NAME.css`. Once it has succeeded, further calls do nothing.
 * Import the part's words first, since its markup is translated as it arrives. Rejects with a RequestError.
 * @param {string} name
 * @param {HTMLElement} parent
 */
export function loadPart(name, parent = document.body) {
  const load = async () => {
    const [markup] = await Promise.all([fetchText(`/parts/${name}.html`), loadStyles(`/css/${name}.css`)]);
    parent.insertAdjacentHTML("beforeend", markup);
    translateMarkup();
  };
  const loading = parts.get(name) ?? load();
  parts.set(name, loading);
  loading.catch(() => parts.delete(name));
  return loading;
}
