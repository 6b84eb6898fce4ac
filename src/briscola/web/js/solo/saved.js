/** The game against BriscolAI, its match and its unsent results, kept in the tab's history entry. */

import { gameOf, recordOf } from "../game/record.js";
import { isPlayedOut, seatsOf, TOTAL_POINTS } from "../game/rules.js";
import { oneOf, slot, whole } from "../state/entry.js";
import { newRound } from "../state/round.js";
import { CHOICES, choicesFor } from "../state/settings.js";
import { NO_FORM } from "./offer.js";

/** @import { Session } from "../state/session.js" */
/** @import { Form } from "./offer.js" */
/** @import { Letter } from "./outbox.js" */

const kept = slot("solo", 1);

/** @param {Session} session */
export function save({ home, state }) {
  const { round, match, tally, nextSeat, fragment, key, staked, ownLevel, form, outbox } = home;
  const { origin, level, inherited, unrated, peeked } = round;
  kept.save({
    game: recordOf(home.game(state)),
    round: { origin, level, inherited, unrated, peeked },
    match: { ...match, games: (match.games ?? []).map(recordOf) },
    recent: home.recent.map(recordOf),
    ...{ tally, nextSeat, fragment, key, staked, ownLevel, form, results: outbox.letters },
  });
}

/** @param {any} value */
const flag = (value) => oneOf(value, [true, false]);

/** @param {any} value */
const levelOrNull = (value) => oneOf(value, [null, ...CHOICES.level]);

/** @param {any} count */
const readCount = ({ win, draw, loss }) => ({ win: whole(win), draw: whole(draw), loss: whole(loss) });

/**
 * @param {unknown} value
 * @param {RegExp} pattern
 */
function text(value, pattern) {
  if (typeof value !== "string" || !pattern.test(value)) throw new RangeError(`${value} doesn't match ${pattern}`);
  return value;
}

/** @param {unknown} value */
const readKey = (value) => text(value, /^[0-9a-f]{32}$/);

/**
 * @param {any} letter
 * @returns {Letter}
 */
const readLetter = ({ result, key, report }) => ({
  result: {
    player_points: whole(result.player_points, 0, TOTAL_POINTS),
    ai_points: whole(result.ai_points, 0, TOTAL_POINTS),
    first_leader: oneOf(result.first_leader, ["player", "ai"]),
    show_hand: flag(result.show_hand),
  },
  key: readKey(key),
  report: oneOf(report, ["sending", "waiting", "sent", "refused"]),
});

/**
 * An offer that was on show is not made again.
 * @param {any} form
 * @returns {Form}
 */
const readForm = ({ level, wins, heavyLosses, offered }) => ({
  level: levelOrNull(level),
  wins: whole(wins),
  heavyLosses: whole(heavyLosses),
  offer: null,
  offered: offered.map((/** @type {unknown} */ way) => oneOf(way, ["easier", "harder"])),
});

/**
 * Throws if anything in it isn't as `save` writes it.
 * @param {any} saved
 */
export function read(saved) {
  const game = gameOf(saved.game);
  const inherited = whole(saved.round.inherited, 0, game.moves.length);
  const made = newRound(game, oneOf(saved.round.origin, ["fresh", "deal", "file", "link"]));
  const round = {
    ...made,
    inherited,
    finished: inherited === game.moves.length && isPlayedOut(made.position) ? game : null,
    level: levelOrNull(saved.round.level),
    unrated: made.unrated ?? oneOf(saved.round.unrated, [null, "level", "hint", "known", "copy"]),
    peeked: flag(saved.round.peeked),
  };
  const target = oneOf(saved.match.target, CHOICES.match.map(Number));
  return {
    round,
    match: { ...readCount(saved.match), target, games: saved.match.games.map(gameOf) },
    tally: readCount(saved.tally),
    recent: (saved.recent ?? []).map(gameOf),
    nextSeat: whole(saved.nextSeat, 0, seatsOf(game) - 1),
    fragment: text(saved.fragment, /^(#|$)/),
    key: readKey(saved.key),
    staked: flag(saved.staked),
    ownLevel: levelOrNull(saved.ownLevel),
    form: readForm(saved.form ?? NO_FORM),
    letters: saved.results.map(readLetter),
  };
}

/**
 * Takes up what the entry holds, if anything, and sends what was still to be sent. Throws a DamagedEntry.
 * @param {Session} session
 */
export function restore(session) {
  const loaded = kept.load(read);
  if (!loaded) return;
  const { letters, ...fields } = loaded;
  Object.assign(session.home, fields).outbox.letters = letters;
  session.update({ settings: { ...session.state.settings, ...choicesFor(fields.round.position.rules) } });
  session.home.outbox.sendNow();
}
