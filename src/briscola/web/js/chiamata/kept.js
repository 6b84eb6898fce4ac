/** What a tab keeps of Chiamata against the bots, in its history entry. */

import { recordOf } from "../game/record.js";
import { oneOf, slot, whole } from "../state/entry.js";
import { recordIn } from "./record.js";
import { SEATS, SERIES_LENGTHS } from "./rules.js";

/** @import { Recorded } from "./record.js" */
/**
 * @typedef {object} Sitting A game, and the series that it belongs to.
 * @property {Recorded} record
 * @property {import("./scene.js").Series | null} series Its earlier games. Null for a game from a file or a link.
 * @property {"file" | "deal" | "link"} [origin] Of a game outside a series. A "link" is someone else's finished game.
 */
/**
 * @typedef {object} Kept
 * @property {Sitting | null} series It waits while anything else has the table.
 * @property {Sitting | null} opened A game from a file or a link, if that was the last on the table.
 */

const entry = slot("chiamata", 1);
/** Four times the highest stake, doubled for a sweep. */
const MOST_GAME_POINTS = 48;

/** @param {any} value */
function readSeries(value) {
  const games = oneOf(value.games, SERIES_LENGTHS);
  whole(value.scores.length, 0, games - 1);
  /** @param {any} row */
  const readRow = (row) => SEATS.map((seat) => whole(row[seat], -MOST_GAME_POINTS, MOST_GAME_POINTS));
  return { record: recordIn(value.game), series: { games, scores: value.scores.map(readRow) } };
}

/** @param {any} value */
const readOpened = (value) => ({
  record: recordIn(value.game),
  series: null,
  origin: oneOf(value.origin, ["file", "deal", "link"]),
});

/**
 * Throws a DamagedEntry, once, if what was kept can't be read.
 * @returns {Kept}
 */
export const load = () =>
  entry.load(({ series, opened }) => ({
    series: series && readSeries(series),
    opened: opened && readOpened(opened),
  })) ?? {
    series: null,
    opened: null,
  };

/** @param {Kept} kept */
export function save({ series, opened }) {
  entry.save({
    series: series && { ...series.series, game: recordOf(series.record) },
    opened: opened && { origin: opened.origin, game: recordOf(opened.record) },
  });
}
