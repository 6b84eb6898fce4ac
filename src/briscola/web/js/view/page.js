/** Draws the whole page from the state. */

import { t } from "../lang/index.js";
import { all, byId, setText, translatePage } from "./dom.js";
import { drawMenu } from "./menu.js";
import { drawResult } from "./result.js";
import { reviewScreen } from "./screens.js";
import { drawSeats } from "./seats.js";
import { announce, drawStatus } from "./status.js";
import { drawTable, handPlaces } from "./table.js";

/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */

/**
 * Keeps the keyboard's focus on something visible when a screen or the result panel goes away.
 * @param {State} state
 * @param {State} before
 */
function moveFocus(state, before) {
  if (state.screen === "review") {
    if (before.screen !== "review") byId("review-title").focus();
  } else if (before.screen === "review" || (before.phase === "over" && state.phase !== "over")) {
    (state.phase === "over" ? byId("result-title") : handPlaces[0]).focus();
  }
}

/**
 * @param {Session} session
 * @param {State | null} before Null on the first drawing.
 */
export function drawPage(session, before) {
  const { state } = session;
  const { lang } = state.settings;
  if (lang !== before?.settings.lang) {
    translatePage(lang);
    for (const link of all(".record-link")) link.setAttribute("href", `/record?lang=${lang}`);
  }
  const drawn = lang === before?.settings.lang && state.screen === before.screen ? before : null;
  byId("table").hidden = state.screen !== "table";
  byId("review").hidden = state.screen !== "review";
  if (state.screen === "review" && state.review) {
    const { data, round } = state.review;
    const names = [0, 1].map((seat) => (seat === round.seat ? t("you") : "BriscolAI"));
    setText("to-table-text", t(data.finished ? "action.table" : "action.continue"));
    if (data !== drawn?.review?.data)
      reviewScreen?.drawReview({
        data,
        seat: round.seat,
        names,
        onlooker: false,
        tryAgain: (move) => session.tryAgain(move),
      });
  } else {
    drawSeats(state);
    drawTable(state, drawn);
    drawStatus(state);
    drawResult(state, drawn);
    drawMenu(state);
    if (before) announce(state, before);
  }
  if (before) moveFocus(state, before);
}
