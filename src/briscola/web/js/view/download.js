/** Handing the player a file. */

import { html } from "./dom.js";

const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text JSON.
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The local date and time, for a file's name: 2025-03-14-210507. */
export function timestamp() {
  const now = new Date();
  const [date, time] = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().split(/[T.]/);
  return `${date}-${time.replaceAll(":", "")}`;
}
