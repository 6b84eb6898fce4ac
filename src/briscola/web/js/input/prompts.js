/** Questions and messages that more than one action needs. */

import { InputError } from "../game/check.js";
import { t, theCard } from "../lang/index.js";
import { RequestError } from "../net/http.js";
import { ask } from "../view/dialogs.js";
import { paragraphs } from "../view/dom.js";

/** @import { Session } from "../state/session.js" */

/**
 * Whether the game on the table may go. In mid-game, the player is asked.
 * @param {Session} session
 */
export async function mayLeave(session) {
  if (!session.inMidGame) return true;
  return ask({
    title: t("leave.title"),
    body: paragraphs(t("leave.body")),
    yes: t("leave.confirm"),
    no: t("leave.stay"),
  });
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
 * Says why a review didn't come. Any other error is thrown on.
 * @param {unknown} error
 */
export function explainNoReview(error) {
  if (!(error instanceof RequestError)) throw error;
  const refused = error.status === 413 || error.status === 422;
  const key = error.status === 404 ? "off" : refused ? "refused" : "later";
  return ask({ title: t("error.review"), body: paragraphs(t(`error.review.${key}`, { detail: error.message })) });
}
