/** The end of a game: each side's scoring cards are turned up from its pile and added up, before the result shows. */

import { DECK, pointsOf } from "../game/cards.js";
import { t } from "../lang/index.js";
import { cardSide } from "./card.js";
import { byId, fill, html, withVariables } from "./dom.js";
import { flyFrom, isMotionReduced } from "./motion.js";
import { nextSeat, sideName } from "./names.js";
import { pileOf } from "./ring.js";
import { sound } from "./sound.js";

/** @import { Scene } from "../state/scene.js" */

/** From one card to the next, and from the last card to the result, as shares of a card's flight. */
const STEP = 0.42;
const REST = 2.6;
const STEPS_IN_FLIGHT = 2;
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
        .map((card) => ({ card, picture: html("span", { class: "card" }), pile: pileOf(scene, winner) })),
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

  /**
   * Sends off each side's next card, and adds the one that is landing. A card is drawn only as it leaves: twenty at
   * once would stall a phone.
   * @param {number} step
   */
  function count(step) {
    for (const { total, won } of sides) {
      const [leaving, landing] = [won[step], won[step - STEPS_IN_FLIGHT]];
      leaving?.picture.append(cardSide(leaving.card));
      if (leaving) flyFrom(leaving.picture, leaving.pile, flight);
      if (landing) total.textContent = `${Number(total.textContent) + pointsOf(landing.card)}`;
    }
    if (step >= STEPS_IN_FLIGHT) sound("count");
    const isLast = sides.every(({ won }) => step + 1 >= won.length + STEPS_IN_FLIGHT);
    timer = isLast ? setTimeout(finish, flight * REST) : setTimeout(() => count(step + 1), flight * STEP);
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
  count(0);
}
