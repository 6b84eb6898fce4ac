/** The review's codes as sentences, in words that fit the reader: a player, one of a pair, or an onlooker. */

import { sameSide } from "../../game/rules.js";
import { capitalised, cardName, listed, moveName, percent, signedPercent, theCard } from "../../lang/index.js";
import { isKey, t } from "../../lang/review/index.js";
import { chanceFor, isOurs, otherSeat, slipOf } from "../state.js";

/** @import { Draw, Reader, ReviewedMove, Step, Verdict } from "../state.js" */

/**
 * The sentence for one of the server's codes. A newer server's code gets none.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
const sentence = (key, values) => (isKey(key) ? capitalised(t(key, values)) : "");

/** @param {number} trick */
export const stepName = (trick) => (trick === 0 ? t("review.deal") : t("review.trick", { trick }));

/**
 * The names of a side's players.
 * @param {Reader} reader
 * @param {number} seat Either of the side's.
 */
export const namesOf = ({ names }, seat) => listed(names.filter((_, other) => sameSide(other, seat)));

/**
 * A side, as a heading names it.
 * @param {Reader} reader
 * @param {number} seat Either of the side's.
 */
export function sideName(reader, seat) {
  if (reader.onlooker || reader.names.length === 2) return namesOf(reader, seat);
  return t(isOurs(reader, seat) ? "side.ours" : "side.theirs");
}

/**
 * "your slips", "your opponents’ way", "Ada’s play"
 * @param {Reader} reader
 * @param {number} seat Either of the side's.
 * @param {"slips" | "way" | "play"} thing
 */
export function whose(reader, seat, thing) {
  if (reader.onlooker) return t(`whose.${thing}.named`, { name: namesOf(reader, seat) });
  const inPairs = reader.names.length === 4;
  if (isOurs(reader, seat)) return t(`whose.${thing}.${inPairs ? "we" : "you"}`);
  return t(`whose.${thing}.${inPairs ? "opponents" : "opponent"}`);
}

/**
 * The verdict's first sentence, and the remarks that follow it.
 * @param {Verdict} verdict
 * @param {Reader} reader
 */
export function verdictWords({ code, remarks, certain }, reader) {
  /** @type {Record<string, string>} */
  const phrases = {};
  for (const thing of /** @type {const} */ (["slips", "way", "play"])) {
    phrases[`own_${thing}`] = whose(reader, reader.seat, thing);
    phrases[`other_${thing}`] = whose(reader, otherSeat(reader), thing);
  }
  const [first, ...rest] = [code, ...remarks].map((key) => sentence(`verdict.${key}`, phrases));
  const hedged = t("verdict.probably", { verdict: first.charAt(0).toLowerCase() + first.slice(1) });
  return { headline: certain || code === "unfinished" || code === "unclear" ? first : hedged, remarks: rest.join(" ") };
}

/**
 * "Best", "Game as good as decided", "Mistake −8%", "Probably: mistake (−2% to −11%)"
 * @param {ReviewedMove} move
 */
export function labelWords(move) {
  const label = t(`grade.${move.label}`);
  if (!move.certain && move.label !== "unclear") {
    const probably = t("review.probably", { grade: label.toLowerCase() });
    const [least, most] = move.loss_range ?? [move.loss, move.loss];
    return slipOf(move) ? `${probably} (${rangeWords(-least, -most, signedPercent)})` : probably;
  }
  return slipOf(move) ? `${label} ${signedPercent(-move.loss)}` : label;
}

/**
 * @param {number} from
 * @param {number} to
 * @param {(share: number) => string} format
 */
export const rangeWords = (from, to, format) =>
  format(from) === format(to) ? format(from) : t("review.range", { from: format(from), to: format(to) });

/**
 * Why a slip was one, and what was better.
 * @param {ReviewedMove} move
 */
export function reasonWords(move) {
  if (!slipOf(move)) return "";
  const { reason } = move;
  const better = reason?.best ?? move.best;
  const best = moveName(better);
  const why = reason
    ? sentence(`reason.${reason.code}`, {
        card: theCard(reason.card),
        best,
        points: reason.points,
        odds: percent(reason.odds ?? 0),
      })
    : "";
  if (better === move.card) return t("review.had_better");
  if (move.better_chance)
    return `${sentence("review.held", { best, chance: percent(move.better_chance) })} ${why}`.trim();
  return why.toLowerCase().includes(best) ? why : `${why} ${sentence("review.was_better", { best })}`.trim();
}

/**
 * What came of a move, where its grade alone doesn't explain the graph.
 * @param {Step} step
 */
export function noteWords({ note }) {
  if (!note || note.code === "slip") return "";
  return sentence(`step.${note.code}`, { card: note.card ? theCard(note.card) : "" });
}

/**
 * "27% → 78%"
 * @param {Step} step
 * @param {Reader} reader
 */
export const swingWords = ({ chance, change }, { seat }) =>
  [chance - change, chance].map((share) => percent(Math.abs(chanceFor(seat, share)))).join(" → ");

/**
 * "You: ace of cups. BriscolAI: two of coins." A scoresheet may know of none.
 * @param {Draw} draw
 * @param {Reader} reader
 */
export function drawnWords({ cards }, { seat, names }) {
  const seats = names.map((_, place) => (seat + place) % names.length).filter((one) => cards[one].length > 0);
  return seats.map((one) => `${names[one]}: ${cards[one].map(cardName).join(", ")}.`).join(" ");
}
