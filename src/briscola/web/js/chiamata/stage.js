/** The game on show, one move at a time, at a pace that a person can follow and that tells nothing of anyone's cards. */

import { sleep } from "../net/http.js";
import { PACES } from "../state/pace.js";
import { follow, isCall, isCard, play } from "./rules.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Session } from "../state/session.js" */

/** How long the sides are announced for, as a share of the time that a finished trick stays. */
const UNVEILING = 1.8;

export class Stage {
  /** Whether the last finished trick still lies in the middle. */
  lingering = false;
  /** Whether the called card has just fallen, and the sides are being announced. */
  unveiling = false;

  #session;
  /** When the mover's turn began. */
  #since = performance.now();

  /**
   * @param {Session} session
   * @param {Move[]} moves
   */
  constructor(session, moves) {
    this.#session = session;
    this.game = follow(moves);
  }

  get #pace() {
    return PACES[this.#session.state.settings.pace];
  }

  /**
   * Goes straight to the game after these moves.
   * @param {Move[]} moves
   */
  jump(moves) {
    [this.game, this.lingering, this.unveiling, this.#since] = [follow(moves), false, false, performance.now()];
  }

  /**
   * Waits until another seat's move may be shown. A bot's comes only on a whole beat, so that the time that it took to
   * choose doesn't show whether its choice was hard.
   * @param {boolean} isBot
   * @param {AbortSignal} signal
   */
  awaitBeat(isBot, signal) {
    const [beat, passed] = [this.#pace.think, performance.now() - this.#since];
    return sleep(isBot ? beat - (passed % beat) : Math.max(beat - passed, 0), signal);
  }

  /**
   * Shows a move at once, and resolves when the next may follow. Rejects if the signal aborts.
   * @param {Move} move
   * @param {AbortSignal} signal
   */
  async show(move, signal) {
    const { flight, hold } = this.#pace;
    /**
     * @param {{ lingering?: boolean, unveiling?: boolean }} changes
     * @param {number} milliseconds
     */
    const keep = (changes, milliseconds) => {
      signal.throwIfAborted();
      Object.assign(this, changes);
      this.#session.update();
      return milliseconds > 0 && sleep(milliseconds, signal);
    };
    signal.throwIfAborted();
    this.game = play(this.game, move);
    const [unveils, endsTrick] = [move === this.game.called, isCard(move) && !this.game.trick];
    const endsAuction = isCall(move) || (this.game.phase === "over" && !endsTrick);
    await keep({ lingering: endsTrick }, unveils ? flight : endsAuction ? hold : 0);
    if (unveils) await keep({ unveiling: true }, hold * UNVEILING);
    if (unveils || endsTrick) await keep({ unveiling: false }, endsTrick ? hold : 0);
    if (endsTrick) await keep({ lingering: false }, flight);
    this.#since = performance.now();
  }
}
