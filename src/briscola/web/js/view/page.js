/** Draws the whole page from the state. */

import { t } from "../lang/index.js";
import { SecondTry } from "../solo/second-try.js";
import { isRetry, isReview, shownReview } from "../state/store.js";
import { dialog } from "./dialogs.js";
import { all, byId, setText, translatePage } from "./dom.js";
import { drawLastTrick } from "./last-trick.js";
import { drawMenu } from "./menu.js";
import { nameOf } from "./names.js";
import { drawResult } from "./result.js";
import { handPlaces } from "./ring.js";
import { reviewScreen } from "./screens.js";
import { drawSeats } from "./seats.js";
import { announce } from "./speech.js";
import { drawStatus } from "./status.js";
import { drawTable } from "./table.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { ReviewedMove } from "../review/state.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Reviewed, State } from "../state/store.js" */

/**
 * Keeps the keyboard's focus on something that is there, when what had it goes away.
 * @param {State} state
 * @param {State} before
 * @param {Element | null} focused What had it before this drawing.
 */
function moveFocus({ screen, scene }, before, focused) {
  if (isReview(screen)) return screen !== before.screen && byId("review-title").focus();
  if (scene.phase === "over") return screen !== before.screen && byId("result-title").focus();
  const hand = scene.tableau.seats[scene.seat].hand;
  const firstCard = handPlaces()[Math.max(0, hand.findIndex(Boolean))];
  const onEmptyPlace = handPlaces().some((place, index) => place === focused && !hand[index]);
  const staysEmpty = !scene.tableau.deck?.count || scene.phase === "turn";
  const wentAway = focused?.matches("#exchange[hidden], #try-now[hidden]") || focused?.isConnected === false;
  if (screen !== before.screen || before.scene.phase === "over" || (onEmptyPlace && staysEmpty) || wentAway) {
    firstCard?.focus();
  }
}

/**
 * The bar over a review: the way back, and the way between the real game and a second try.
 * @param {Session} session
 * @param {Reviewed} review
 */
function drawReviewBar(session, { data, game }) {
  const retry = isRetry(session.state.screen);
  setText("to-table-text", t(game && !data.finished ? "action.continue" : "action.table"));
  byId("branches").hidden = !session.canGo("retry");
  byId("real-branch").setAttribute("aria-pressed", String(!retry));
  byId("retry-branch").setAttribute("aria-pressed", String(retry));
}

/**
 * @param {Session} session
 * @param {Reviewed} review
 */
function drawReview(session, { data, rules, company, game, match, wholeMatch }) {
  const subject = {
    data,
    rules,
    match,
    wholeMatch,
    seat: company.seat,
    names: company.players.map((_, seat) => nameOf(company, seat)),
    onlooker: Boolean(company.onlooker),
    /** @type {((move: ReviewedMove, other?: SavedGame) => void) | null} */
    tryAgain: game && ((move, other = game) => session.tryAgain(new SecondTry(session, other, move))),
  };
  reviewScreen?.drawReview(subject);
}

/**
 * @param {Session} session
 * @param {State | null} before Null on the first drawing.
 */
export function drawPage(session, before) {
  const { state, source } = session;
  const { lang } = state.settings;
  const focused = document.activeElement;
  if (lang !== before?.settings.lang) {
    translatePage(lang);
    for (const link of all(".record-link")) link.setAttribute("href", `/record?lang=${lang}`);
  }
  const drawn = lang === before?.settings.lang && state.screen === before.screen ? before : null;
  const review = shownReview(state);
  byId("table").hidden = review !== null;
  byId("review").hidden = review === null;
  if (review) {
    drawReviewBar(session, review);
    if (!drawn || review !== shownReview(drawn)) drawReview(session, review);
  } else {
    drawSeats(state, source);
    drawTable(state, drawn);
    drawStatus(state, Boolean(source.retry));
    drawResult(state, drawn, source);
    drawMenu(state, source);
    if (dialog("last").open) drawLastTrick(state);
    if (before) announce(state, before);
  }
  if (before) moveFocus(state, before, focused);
}
