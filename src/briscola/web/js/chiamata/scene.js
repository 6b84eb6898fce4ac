/** One seat's view of a game of Chiamata, as a scene for the table. It is never given another seat's cards. */

import { suitOf } from "../game/cards.js";
import { HIDDEN } from "../game/rules.js";
import { t } from "../lang/chiamata/index.js";
import { percent } from "../lang/index.js";
import { isYou, nameOf } from "../view/names.js";
import * as rules from "./rules.js";
import { HAND_SIZE, PASS, SEATS } from "./rules.js";
import { helpTopics } from "./view/help.js";
import { doing, moveNews, namesOf, shortBid, signed, unveiledLine, verdictLine } from "./words.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Tableau } from "../game/tableau.js" */
/** @import { Company, Scene, Words } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */
/** @import { Recorded } from "./record.js" */
/** @import { Public } from "./rules.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{ games: number, scores: number[][] }} Series A row of game points for each finished game, by seat. */
/**
 * @typedef {object} Sight All that a scene of Chiamata is made from.
 * @property {Pick<Stage, "game" | "lingering" | "unveiling">} stage
 * @property {Card[]} dealt The bottom seat's eight cards.
 * @property {Company} company
 * @property {Scene["phase"]} phase
 * @property {Series | null} series It counts this game once the phase is "over".
 * @property {Recorded | null} record The whole game, once the phase is "over".
 */
/** @typedef {Pick<Stage, "game" | "unveiling"> & Pick<Sight, "series" | "record">} Chiamata What a scene adds. */

/** @param {Series} series */
export const totalsOf = ({ scores }) => SEATS.map((seat) => scores.reduce((sum, row) => sum + row[seat], 0));

/** @param {Series} series */
export const isFinished = ({ games, scores }) => scores.length >= games;

/**
 * "Game 2 of 5"
 * @param {Series} series
 * @param {Scene["phase"]} phase
 */
export const progressOf = ({ games, scores }, phase) =>
  t("five.progress", { number: scores.length + Number(phase !== "over"), games });

/**
 * A seat's part in the game, if the bottom seat can know it.
 * @param {Sight} sight
 * @param {number} seat
 * @returns {"caller" | "alone" | "partner" | "defender" | null}
 */
function roleOf({ stage: { game }, dealt, company }, seat) {
  if (!game.called) return null;
  const partner = dealt.includes(game.called) ? company.seat : game.partner;
  if (seat === game.caller) return seat === partner ? "alone" : "caller";
  if (seat === partner) return "partner";
  return partner !== null || seat === company.seat ? "defender" : null;
}

/**
 * @param {Sight} sight
 * @returns {Tableau}
 */
function tableauOf(sight) {
  const { stage, dealt, company, phase } = sight;
  const { game, lingering, unveiling } = stage;
  const tricks = lingering ? game.tricks.slice(0, -1) : game.tricks;
  const defends = (/** @type {number} */ seat) => roleOf(sight, seat) === "defender";
  /** @param {number} seat */
  const sideOf = (seat) => {
    if (seat !== company.seat && !roleOf(sight, seat)) return null;
    return defends(seat) === defends(company.seat) ? "ours" : "theirs";
  };
  /** @param {number} seat */
  const backs = (seat) => Array(HAND_SIZE - rules.movesBy(game, seat).filter(rules.isCard).length).fill(HIDDEN);
  return {
    seats: SEATS.map((seat) => ({
      hand: seat === company.seat ? rules.handOf(game, dealt) : backs(seat),
      side: sideOf(seat),
      points: rules.takenBy(tricks, [seat]),
    })),
    scoring: "seats",
    moves: game.moves,
    mover: lingering || unveiling || game.phase === "over" ? null : game.mover,
    legal: phase === "turn" ? rules.legalMoves(game, dealt) : [],
    trick: lingering ? game.tricks[tricks.length] : game.trick,
    tricks,
    dealt: true,
    trump: game.called ? suitOf(game.called) : null,
    deck: null,
  };
}

/**
 * Under a seat's name: its last word in the auction, and then its role.
 * @param {Sight} sight
 * @param {number} seat
 */
function noteOf(sight, seat) {
  const { game } = sight.stage;
  const [role, said] = [roleOf(sight, seat), rules.movesBy(game, seat)];
  if (role) return t(`five.role.${role}`);
  const bid = said.findLast(rules.isBid);
  if (game.called) return bid ? `(${shortBid(bid)})` : "";
  if (said.includes(PASS)) return t("five.passed");
  return bid ? shortBid(bid) : "";
}

/**
 * @param {Sight} sight
 * @returns {Words}
 */
function playingWords(sight) {
  const { stage, company, phase } = sight;
  const { game } = stage;
  const [last, by] = [game.moves.at(-1), game.movers.at(-1) ?? 0];
  const news = last && !rules.isCard(last) ? moveNews(company, by, last) : undefined;
  if (game.phase === "over" && !game.called) return { status: t("five.end.passed") };
  if (game.phase === "auction" || game.phase === "call") {
    if (phase !== "turn") return { status: game.mover === company.seat ? "" : waitingLine(company, game), note: news };
    if (game.phase === "call") return { status: t("five.status.call"), note: t("five.note.call") };
    return { status: t("five.status.bid"), note: game.bid ? news : t("five.note.bid") };
  }
  if (last === game.called) return { note: `${unveiledLine(company, game)}.` };
  // The player is told their role until they have played a card.
  if (game.partner !== null || rules.movesBy(game, company.seat).some(rules.isCard)) return {};
  const note = t(`five.you.${roleOf(sight, company.seat) ?? "defender"}`);
  return { status: phase === "turn" ? undefined : news?.slice(0, -1), note };
}

/**
 * @param {Company} company
 * @param {Public} game
 */
const waitingLine = (company, { phase, mover }) =>
  t(phase === "call" ? "five.status.calling" : "five.status.bidding", { name: nameOf(company, mover) });

/**
 * @param {Sight} sight
 * @param {State["hint"]} hint
 * @returns {Words}
 */
function hintWords({ stage: { game }, dealt, company }, hint) {
  if (!hint || typeof hint !== "object") return {};
  const { best, suspicions } = hint;
  const line = t("five.hint", { move: doing(best) });
  if (game.phase !== "play") return { hint: line, hintNote: t("five.hint.points") };
  if (!suspicions || game.partner !== null || dealt.includes(game.called ?? "")) {
    return { hint: line, hintNote: t("five.hint.chance") };
  }
  const suspect = suspicions.indexOf(Math.max(...suspicions));
  const chance = percent(suspicions[suspect]);
  if (suspect === game.caller) return { hint: line, hintNote: t("five.hint.chance") };
  return { hint: line, hintNote: t("five.hint.suspect", { name: nameOf(company, suspect), chance }) };
}

/**
 * @param {Company} company
 * @param {Series} series A finished one.
 */
function championsLine(company, series) {
  const totals = totalsOf(series);
  const best = SEATS.filter((seat) => totals[seat] === Math.max(...totals));
  if (best.length > 1) return t("five.series.shared", { names: namesOf(company, best) });
  return t(isYou(company, best[0]) ? "five.series.you" : "five.series.other", { name: nameOf(company, best[0]) });
}

/**
 * @param {Sight} sight
 * @returns {Pick<Scene, "outcome" | "words">}
 */
function resultOf({ stage: { game }, company, series }) {
  const points = rules.returnsOf(game)[company.seat];
  const outcome = points === 0 ? "draw" : points > 0 ? "win" : "loss";
  const ownTitle = { win: t("end.win.you"), loss: t("five.end.lost"), draw: t("five.end.passed") }[outcome];
  const made = rules.returnsOf(game)[game.caller ?? 0] > 0;
  const title = company.onlooker && game.called ? t(made ? "five.end.callers" : "five.end.defenders") : ownTitle;
  const words = { title, score: company.onlooker || !game.called ? "" : signed(points), standing: verdictLine(game) };
  if (!series) return { outcome, words };
  const kicker = progressOf(series, "over");
  if (!isFinished(series)) return { outcome, words: { ...words, kicker, next: t("action.next") } };
  const totals = totalsOf(series);
  return {
    outcome: totals[company.seat] === Math.max(...totals) ? "win" : "loss",
    words: { ...words, kicker, title: championsLine(company, series), score: "", next: t("five.series.new") },
  };
}

/**
 * @param {Sight} sight
 * @param {State["hint"]} hint
 * @returns {Omit<Scene, "id" | "kind">}
 */
export function sceneOf(sight, hint) {
  const { stage, company, phase, series, record } = sight;
  const players = company.players.map((player, seat) => ({
    ...player,
    note: [noteOf(sight, seat), player.note].filter(Boolean).join(" · "),
  }));
  return {
    ...company,
    players,
    phase,
    tableau: tableauOf(sight),
    help: helpTopics,
    chiamata: { game: stage.game, unveiling: stage.unveiling, series, record },
    ...(phase === "over" ? resultOf(sight) : { words: { ...playingWords(sight), ...hintWords(sight, hint) } }),
  };
}
