/** Draws the whole page from the state. */

import { isReview, shownReview } from "../state/store.js";
import { stopCount } from "./count.js";
import { printIndices } from "./deck.js";
import { dialog } from "./dialogs.js";
import { all, byId, translatePage } from "./dom.js";
import { drawLastTrick } from "./last-trick.js";
import { drawMenu } from "./menu.js";
import { drawResult } from "./result.js";
import { handPlaces } from "./ring.js";
import { reviewScreen } from "./screens.js";
import { drawSeats } from "./seats.js";
import { drawSettings } from "./settings.js";
import { setSound, soundMove } from "./sound.js";
import { announce } from "./speech.js";
import { drawStatus } from "./status.js";
import { drawTable } from "./table.js";

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */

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
 * @param {Session} session
 * @param {State | null} before Null on the first drawing.
 */
export function drawPage(session, before) {
  const { state, source } = session;
  const { lang } = state.settings;
  const focused = document.activeElement;
  if (lang !== before?.settings.lang) {
    translatePage(lang);
    printIndices();
    for (const link of all(".record-link")) link.setAttribute("href", `/record?lang=${lang}`);
  }
  setSound(state.settings.sound === "on");
  const sameWords = lang === before?.settings.lang && state.deck === before.deck;
  const drawn = sameWords && state.screen === before.screen ? before : null;
  const review = shownReview(state);
  byId("table").hidden = review !== null;
  byId("review").hidden = review === null;
  if (review) {
    stopCount();
    reviewScreen?.drawReviewBar(session, review);
    if (!drawn || review !== shownReview(drawn)) reviewScreen?.drawReview(session, review);
  } else {
    drawTable(state, drawn); // first, since it measures where the cards lie
    drawSeats(state, source);
    drawStatus(state, Boolean(source.retry));
    drawResult(state, drawn, source);
    drawMenu(state, source);
    drawSettings(state);
    if (drawn) soundMove(state, drawn);
    if (dialog("last").open) drawLastTrick(state);
    if (before) announce(state, before);
  }
  if (before) moveFocus(state, before, focused);
}
