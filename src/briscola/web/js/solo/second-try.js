/** A second try: a reviewed game played on from just before one of its moves. */

import { moveName, percent, t } from "../lang/index.js";
import { Dealer } from "../state/dealer.js";
import { newRound } from "../state/round.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Move } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { Session } from "../state/session.js" */
/** @import { State } from "../state/store.js" */

/** @typedef {{ card: Move, best: Move, chances: Record<Move, number>, outcomes?: Record<Move, string | null> }} Slip */

/**
 * How a second try at a move compares with the first.
 * @param {Slip} slip
 * @param {Move} move
 */
function judge({ card: first, best, chances }, move) {
  if (move === first) return "same";
  if (chances[move] >= chances[best]) return "best";
  return chances[move] > chances[first] ? "better" : "no_better";
}

export class SecondTry extends Dealer {
  #slip;

  /**
   * @param {Session} session
   * @param {SavedGame} game
   * @param {Slip} slip
   */
  constructor(session, game, slip) {
    const moves = game.moves.slice(0, game.moves.indexOf(slip.card));
    super(session, newRound({ rules: game.rules, deal: game.deal, seat: game.seat, moves }, "retry"));
    this.#slip = slip;
  }

  /** The task, and then how it went, until the player's next move. */
  #note() {
    const [slip, { position, seat, inherited }] = [this.#slip, this.round];
    const move = position.moves[inherited];
    if (!move) return t("retry.prompt", { move: moveName(slip.card) });
    if (position.movers.includes(seat, inherited + 1)) return undefined;
    const [chance, before] = [move, slip.card].map((option) =>
      slip.outcomes?.[option] === "draw" ? t("retry.draw") : percent(slip.chances[option]),
    );
    return t(`retry.${judge(slip, move)}`, { chance, before });
  }

  /**
   * @param {State} state
   * @returns {Scene}
   */
  scene(state) {
    const scene = super.scene(state);
    return {
      ...scene,
      players: scene.players.with(scene.seat, { note: t("plate.retry") }),
      words: { note: this.#note(), kicker: t("origin.retry"), next: t("action.real_game"), fine: t("unrated.retry") },
    };
  }

  next() {
    this.session.go("table");
  }
}
