/** The end of a game: each side's scoring cards are turned up from its pile and added up, before the result shows. */

import { DECK, pointsOf } from "../game/cards.js";
import { t } from "../lang/index.js";
import { cardPicture } from "./card.js";
import { byId, fill, html, withVariables } from "./dom.js";
import { flyFrom, isMotionReduced } from "./motion.js";
import { nextSeat, sideName } from "./names.js";
import { pileOf } from "./ring.js";
import { sound } from "./sound.js";

/** @import { Scene } from "../state/scene.js" */

/** From one card to the next, and from the last card to the result, as shares of a card's flight. */
const STEP = 0.42;
const REST = 2.2;
const SKIPS = ["click", "keydown"];

/** @type {(() => void) | null} Takes the count that is running off the table. */
let stop = null;

/**
 * One side's row, with its scoring cards in the order that they were won.
 * @param {Scene} scene
 * @param {"ours" | "theirs"} side
 */
function rowOf(scene, side) {
  const { seats, tricks } = scene.tableau;
  const won = tricks
    .filter(({ winner }) => seats[winner].side === side)
    .flatMap(({ cards, winner }) =>
      cards
        .filter(pointsOf)
        .map((card) => ({ picture: cardPicture(card), points: pointsOf(card), pile: pileOf(scene, winner) })),
    );
  const name =
    scene.tableau.scoring === "seats"
      ? t(`side.${side}`)
      : sideName(scene, side === "ours" ? scene.seat : nextSeat(scene));
  const total = html("b", {}, "0");
  const fan = html("div", { class: "zone" }, ...won.map(({ picture }) => picture));
  const heading = html("p", {}, html("span", {}, name), total);
  return { row: html("div", { "data-side": side }, heading, withVariables(fan, { count: won.length })), total, won };
}

export function stopCount() {
  stop?.();
}

/**
 * Counts the piles of a game that was played to its end. A tap or a key skips that, and so does reduced motion.
 * @param {Scene} scene
 * @param {number} flight A card's, in milliseconds.
 * @param {() => void} onResult Called when the result shows, unless `stopCount` comes first.
 */
export function countPiles(scene, flight, onResult) {
  stopCount();
  const taken = scene.tableau.tricks.flatMap(({ cards }) => cards);
  if (isMotionReduced() || !DECK.every((card) => taken.includes(card))) return onResult();
  const sides = [rowOf(scene, "theirs"), rowOf(scene, "ours")];
  const board = byId("counting");
  let timer = 0;

  function finish() {
    stopCount();
    onResult();
  }

  /** Adds the cards that are landing now. */
  function add() {
    const counting = sides.filter(({ won }) => won.length > 0);
    for (const { total, won } of counting)
      total.textContent = `${Number(total.textContent) + (won.shift()?.points ?? 0)}`;
    if (counting.length > 0) sound("count");
    timer = counting.length > 0 ? setTimeout(add, flight * STEP) : setTimeout(finish, flight * REST);
  }

  stop = () => {
    stop = null;
    clearTimeout(timer);
    for (const event of SKIPS) removeEventListener(event, finish, { capture: true });
    fill(board);
    byId("table").classList.remove("counts");
  };
  for (const event of SKIPS) addEventListener(event, finish, { capture: true });
  fill(board, ...sides.map(({ row }) => row));
  byId("table").classList.add("counts");
  for (const { won } of sides) {
    for (const [order, { picture, pile }] of won.entries()) flyFrom(picture, pile, flight, flight * STEP * (order + 1));
  }
  timer = setTimeout(add, flight);
}
