/** The screens that are fetched when first needed. */

import { RequestError } from "../net/http.js";

/** @type {typeof import("../review/index.js") | null} */
export let reviewScreen = null;

/** Rejects with a RequestError. */
export async function loadReviewScreen() {
  if (reviewScreen) return;
  const screen = await import("../review/index.js").catch(() => Promise.reject(new RequestError(0)));
  await screen.setUpReview();
  reviewScreen = screen;
}
