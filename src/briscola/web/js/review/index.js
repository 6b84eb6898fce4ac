/** The review of a game or a match. It is fetched with the first one that is asked for. */

import { loadFeature } from "../input/prompts.js";
import { t } from "../lang/review/index.js";
import { SecondTry } from "../solo/second-try.js";
import { isRetry } from "../state/store.js";
import { byId, setText } from "../view/dom.js";
import { nameOf } from "../view/names.js";
import { drawSubject } from "./view/screen.js";

export { reviewKey, setUpReview } from "./view/screen.js";

/** @import { Session } from "../state/session.js" */
/** @import { Reviewed } from "../state/store.js" */

/**
 * The bar over a review: the way back, and the way between the real game and a second try.
 * @param {Session} session
 * @param {Reviewed} review
 */
export function drawReviewBar(session, { data, game }) {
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
export function drawReview(session, { data, company, game, match, wholeMatch }) {
  drawSubject({
    data,
    match,
    wholeMatch,
    seat: company.seat,
    names: company.players.map((_, seat) => nameOf(company, seat)),
    onlooker: Boolean(company.onlooker),
    tryAgain: game && ((move, other = game) => session.tryAgain(new SecondTry(session, other, move))),
    withCoach: async (use) => {
      const coach = await loadFeature({ label: "action.learn", load: () => import("../coach/index.js") });
      return coach && use(coach, session);
    },
  });
}
