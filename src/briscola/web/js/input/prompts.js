/** Questions and messages that more than one action needs. */

import { InputError } from "../game/check.js";
import { isKey, t, theCard } from "../lang/index.js";
import { RequestError } from "../net/http.js";
import { DamagedEntry } from "../state/entry.js";
import { ask } from "../view/dialogs.js";
import { html, paragraphs } from "../view/dom.js";

/** @import { Feature } from "../features.js" */
/** @import { Session } from "../state/session.js" */

/**
 * Whether the source that has the table may be closed. If it has a question of its own, a yes closes it at once.
 * @param {Session} session
 */
export async function mayLeaveSource(session) {
  const question = session.hosted.leaving?.();
  if (!question) return true;
  const leaves = await ask({ ...question, body: paragraphs(question.body), no: t("leave.stay") });
  if (leaves) session.goHome();
  return leaves;
}

/**
 * Says that what the tab kept is lost. Any other error is thrown on.
 * @param {unknown} error
 */
export function explainDamage(error) {
  if (!(error instanceof DamagedEntry)) throw error;
  ask({ title: t("error.entry"), body: paragraphs(t("error.entry.body")) });
}

/**
 * The cause of a bad file or link, in words. Any other error is thrown on.
 * @param {unknown} error
 */
export function causeOf(error) {
  if (!(error instanceof InputError)) throw error;
  const { card, ...values } = error.values;
  return t(`error.${error.code}`, { ...values, card: card ? theCard(card) : "" });
}

/**
 * Why a request failed, in the page's language. The server's own words are English, so elsewhere they are folded away.
 * @param {RequestError} error
 * @returns {Node[]}
 */
export function failureOf({ status, code, message, refused }) {
  const key = `error.server.${code}`;
  const general = status === 413 ? "error.server.too_large" : "error.server.bad_input";
  if (!refused) return paragraphs(t("error.server.later"));
  const detail = html("p", { lang: "en" }, message);
  const english = document.documentElement.lang === "en";
  const folded = english ? detail : html("details", {}, html("summary", {}, t("error.server.detail")), detail);
  return [...paragraphs(t(isKey(key) ? key : general)), ...(message ? [folded] : [])];
}

/**
 * Says why a review didn't come. Any other error is thrown on.
 * @param {unknown} error
 */
export function explainNoReview(error) {
  if (!(error instanceof RequestError)) throw error;
  const body = error.status === 404 ? paragraphs(t("error.review.off")) : failureOf(error);
  return ask({ title: t("error.review"), body });
}

/**
 * A feature's code, or null, with a message, if the server didn't give it.
 * @template Module
 * @param {{ label: Feature["label"], load: () => Promise<Module> }} feature
 */
export async function loadFeature({ load, label }) {
  const module = await load().catch(() => null);
  if (!module) ask({ title: t(label), body: paragraphs(t("error.feature")) });
  return module;
}
