/**
 * A real game as its log: every card that was tapped, in order. What a card means follows from what the game was
 * waiting for, so undoing is dropping the last entry, and the log alone restores a game.
 */

import { DECK, suitOf } from "../game/cards.js";
import * as rules from "../game/rules.js";
import { oneOf } from "../state/entry.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Position, Rules } from "../game/rules.js" */

/** @typedef {string} Entry A card, an exchange, or SKIP. */
/**
 * @typedef {object} Setup
 * @property {Rules} rules
 * @property {string[]} names By seat, from the first to lead. Any may be empty.
 * @property {number | null} me The seat of whoever holds the phone, if they play.
 */
/**
 * @typedef {object} Progress
 * @property {Position} position
 * @property {Card[]} drawn The player's own cards, in the order that they came.
 * @property {boolean} skipped Whether the player has stopped entering cards that only they can see.
 */
/**
 * @typedef {{ rules: Rules, briscola: Card, moves: string[], players?: string[], drawn?: Record<string, Card[]> }} Sheet
 *   A scoresheet, as the server gives it back.
 */

export const SKIP = "-";
export const NAME_LENGTH = 24;
const FORMAT = "briscola-scoresheet";
const VERSION = 1;

/**
 * @param {Setup} setup
 * @returns {Progress}
 */
export const begin = (setup) => ({ position: rules.settle(rules.start(setup.rules)), drawn: [], skipped: false });

/**
 * What the next entry will be.
 * @param {Setup} setup
 * @param {Progress} progress
 */
export function awaited({ me }, { position, skipped }) {
  if (position.briscola === rules.HIDDEN) return "briscola";
  if (rules.due(position) === "end") return "nothing";
  if (me === null || skipped) return "move";
  if (position.hands[me].includes(rules.HIDDEN)) return "own";
  const partner = rules.openPartnerOf(position, me);
  return partner !== null && position.hands[partner].includes(rules.HIDDEN) ? "partner" : "move";
}

/**
 * Every entry that could come next.
 * @param {Setup} setup
 * @param {Progress} progress
 * @returns {Entry[]}
 */
export function possible(setup, progress) {
  const { position } = progress;
  const next = awaited(setup, progress);
  if (next === "briscola") return DECK;
  if (next === "own" || next === "partner") {
    const seen = [position.faceUp, ...position.moves, ...position.hands.flat()];
    return [...DECK.filter((card) => !seen.includes(card)), SKIP];
  }
  const exchanges = ["7", "2"].map((rank) => `x${rank}${suitOf(position.briscola)}`);
  return [...DECK, ...exchanges].filter((move) => rules.canPlay(position, move));
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Card} card
 * @returns {Position}
 */
function showing(position, seat, card) {
  const hand = position.hands[seat];
  return { ...position, hands: position.hands.with(seat, hand.with(hand.indexOf(rules.HIDDEN), card)) };
}

/**
 * @param {Setup} setup
 * @param {Progress} progress
 * @param {Entry} entry One that is possible.
 * @returns {Progress}
 */
export function after(setup, progress, entry) {
  const { position, drawn } = progress;
  const [next, me] = [awaited(setup, progress), setup.me ?? 0];
  if (entry === SKIP) return { ...progress, skipped: true };
  if (next === "briscola") return { ...progress, position: rules.settle(rules.start(setup.rules, entry)) };
  if (next === "own") return { ...progress, position: showing(position, me, entry), drawn: [...drawn, entry] };
  if (next === "partner")
    return { ...progress, position: showing(position, rules.partnerOf(position, me) ?? me, entry) };
  return { ...progress, position: rules.settle(rules.play(position, entry)) };
}

/**
 * The scoresheet's JSON.
 * @param {Setup} setup
 * @param {Progress} progress
 */
export function writeSheet({ names, me }, { position, drawn }) {
  const { rules: name, briscola, moves } = position;
  const players = names.some(Boolean) && { players: names };
  const own = drawn.length > 0 && { drawn: { [String(me)]: drawn } };
  // Their own cards show whose sheet it is. Without them, it says so.
  const seat = !own && me !== null && { player_seat: me };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules: name, briscola, moves, ...players, ...own, ...seat })}\n`;
}

/**
 * The seat that a sheet saved by this page names as its writer's, if it does.
 * @param {Uint8Array} bytes
 */
export function writersSeat(bytes) {
  const seat = /"player_seat":\s*(\d)\b/.exec(new TextDecoder().decode(bytes))?.[1];
  return seat === undefined ? null : Number(seat);
}

/**
 * Who played a scoresheet's game. It is the sheet of the one seat whose own cards it has, or else of its writer.
 * @param {Sheet} sheet
 * @param {number | null} writer
 * @returns {Setup}
 */
export function setupOf(sheet, writer) {
  const names = sheet.players ?? Array(rules.seatsOf(sheet)).fill("");
  const known = Object.keys(sheet.drawn ?? {}).map(Number);
  const me = known.length === 1 ? known[0] : writer;
  return { rules: sheet.rules, names, me: me !== null && me < names.length ? me : null };
}

/**
 * The log of a scoresheet. Only one seat's own cards can be carried on with.
 * @param {Sheet} sheet
 * @param {Setup} setup
 * @returns {Entry[]}
 */
export function logOf(sheet, setup) {
  const cards = sheet.drawn?.[String(setup.me)] ?? [];
  const [own, moves, entries] = [[...cards], [...sheet.moves], [sheet.briscola]];
  let progress = after(setup, begin(setup), sheet.briscola);
  while (moves.length > 0 || (own.length > 0 && awaited(setup, progress) === "own")) {
    const next = awaited(setup, progress);
    const entry = (next === "move" ? moves.shift() : next === "own" && own.shift()) || SKIP;
    progress = after(setup, progress, entry);
    entries.push(entry);
  }
  return entries;
}

/**
 * A log as the tab's history entry has it. Throws if it isn't a game.
 * @param {any} kept
 * @returns {{ setup: Setup, entries: Entry[], saved: boolean }}
 */
export function readKept({ setup: { rules: name, names, me }, entries, saved }) {
  const seats = [...Array(rules.seatsOf({ rules: oneOf(name, rules.RULE_NAMES) })).keys()];
  const setup = { rules: name, names: seats.map((seat) => names[seat].trim()), me: oneOf(me, [null, ...seats]) };
  let progress = begin(setup);
  for (const entry of entries) progress = after(setup, progress, oneOf(entry, possible(setup, progress)));
  return { setup, entries, saved: oneOf(saved, [true, false]) };
}

/**
 * A game from a link of version 1, which held the whole log, or null if it is damaged.
 * Entries aren't checked here.
 * @param {string} fragment
 * @returns {{ setup: Setup, entries: Entry[] } | null}
 */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const name = rules.RULE_NAMES.find((known) => known === fields.get("real"));
  if (!name || fields.get("v") !== String(VERSION)) return null;
  const seats = [...Array(rules.RULE_SETS[name].seats).keys()];
  const names = seats.map((seat) => (fields.getAll("name")[seat] ?? "").slice(0, NAME_LENGTH));
  const me = seats.find((seat) => String(seat) === fields.get("me")) ?? null;
  return { setup: { rules: name, names, me }, entries: (fields.get("log") ?? "").split(".").filter(Boolean) };
}
