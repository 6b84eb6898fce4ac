/** A set position at the table, with the coach's panel beside it. Lessons, puzzles and slips are each a run of these. */

import { follow, moverOf, seatsOf } from "../game/rules.js";
import { tableauOf } from "../game/tableau.js";
import { withHands } from "../game/views.js";

/** @import { Move, Position } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { SetHand } from "./data.js" */

/**
 * @typedef {object} Panel What the coach says, and offers.
 * @property {string} kicker
 * @property {string} title
 * @property {"right" | "wrong"} [verdict]
 * @property {string[]} text One paragraph each.
 * @property {Element | null} [picture]
 * @property {string} [fine]
 * @property {string} [link] The fragment of a link to it.
 * @property {string} [next] The main button, which calls the source's `next`.
 * @property {Record<Move, string>} [badges] What to show on each card of the hand.
 * @property {Move} [answer] The card to ring.
 */

/** @param {string} text */
const cardsIn = (text = "") => text.split(" ").filter(Boolean);

/** @param {SetHand} hand */
export function positionIn({ rules, briscola, moves, hand, partner }) {
  const view = { rules, briscola, moves: cardsIn(moves), hand: cardsIn(hand), partner: cardsIn(partner) };
  const followed = follow(rules, briscola, view.moves);
  return withHands(followed, { ...view, seat: moverOf(followed) });
}

export class Exercise {
  /** @type {Move | null} The player's first choice. */
  picked = null;

  /**
   * @param {Session} session
   * @param {Position} position As the seat to move sees it.
   */
  constructor(session, position) {
    this.session = session;
    this.position = position;
    this.seat = moverOf(position);
  }

  /** @returns {Scene} */
  scene() {
    const { position, seat } = this;
    return {
      id: this,
      kind: "coach",
      position,
      tableau: tableauOf(position, seat),
      seat,
      players: position.hands.map((_, other) => (other === seat || seatsOf(position) > 2 ? {} : { name: "BriscolAI" })),
      phase: "turn",
    };
  }

  /** @returns {Panel} */
  panel() {
    throw new TypeError("Each kind of exercise has its own panel");
  }
}
