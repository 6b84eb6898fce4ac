/** The switch that tells a scoresheet's review from either side. */

import { shownReview } from "../state/store.js";
import { byId, onPress } from "../view/dom.js";
import { nameOf, nextSeat, sideName } from "../view/names.js";

/** @import { Company } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Reviewed } from "../state/store.js" */

/** @type {WeakMap<Company, Company[]>} For a side that the switch has shown, both of them. */
const pairs = new WeakMap();

/**
 * The side that a review opened from, and the other. To the other side, the reader is an onlooker.
 * @param {Reviewed} review
 */
function sidesOf({ company }) {
  const known = pairs.get(company);
  if (known) return known;
  const players = company.players.map((_, seat) => ({ name: nameOf({ ...company, onlooker: true }, seat) }));
  const sides = [company, { seat: nextSeat(company), players, onlooker: true }];
  for (const side of sides) pairs.set(side, sides);
  return sides;
}

/** @param {Session} session */
export function setUpSides(session) {
  const buttons = /** @type {HTMLElement[]} */ ([...byId("sheet-sides").children]);
  byId("to-table").after(byId("sheet-sides"));
  buttons.forEach((button, side) => {
    onPress(button, () => {
      const { review } = session.state;
      if (review) session.showReview("review", { ...review, company: sidesOf(review)[side] });
    });
  });
  session.store.listen(() => {
    const review = shownReview(session.state);
    byId("sheet-sides").hidden = !review || review.game !== null;
    if (!review) return;
    const sides = sidesOf(review);
    sides.forEach((company, side) => {
      const name = sideName(sides[0], company.seat);
      if (buttons[side].textContent !== name) buttons[side].textContent = name;
      buttons[side].setAttribute("aria-pressed", String(company === review.company));
    });
  });
}
