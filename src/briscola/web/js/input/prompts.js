/** Questions and messages that more than one action needs. */

import { InputError } from "../game/check.js";
import { isKey, t, theCard } from "../lang/index.js";
import { RequestError } from "../net/http.js";
import { ask } from "../view/dialogs.js";
import { html, paragraphs } from "../view/dom.js";
import { matchLine } from "../view/result.js";

/** @import { Feature } from "../features.js" */
/** @import { SavedGame } from "../game/check.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Cost, Session } from "../state/session.js" */

/**
 * Whether the player accepts what an action would lose. With nothing to lose, they aren't asked.
 * @param {Session} session
 * @param {Cost} cost
 */
export async function accepts(session, cost) {
  if (!cost) return true;
  const body = paragraphs(t(`leave.${cost}.body`, session.state.match));
  return ask({ title: t(`leave.${cost}.title`), body, yes: t(`leave.${cost}.confirm`), no: t("leave.stay") });
}

/**
 * Whether the source that has the table may be closed. It may have a question of its own.
 * @param {Session} session
 */
export async function mayLeaveSource(session) {
  const question = session.hosted.leaving?.();
  return !question || ask({ ...question, body: paragraphs(question.body), no: t("leave.stay") });
}

/**
 * Whether a game of these rules may take the table.
 * @param {Session} session
 * @param {SavedGame["rules"]} rules
 */
export const mayOpen = async (session, rules) =>
  (await mayLeaveSource(session)) && accepts(session, session.costOfOpening(rules));

/**
 * Tells how a match ended, when leaving its last game skipped the result.
 * @param {Session} session
 * @param {Match | null} match
 */
export function tellEnded(session, match) {
  if (!match) return;
  const seats = session.state.scene.players.length;
  const company = { seat: 0, players: Array(seats).fill({ level: session.state.settings.level }) };
  ask({ title: t("end.match.title"), body: paragraphs(`${matchLine(company, match)}.`) });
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
 * @param {Feature} feature
 */
export async function loadFeature({ load, label }) {
  const module = await load().catch(() => null);
  if (!module) ask({ title: t(label), body: paragraphs(t("error.feature")) });
  return module;
}
