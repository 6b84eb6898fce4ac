/** The forty cards in a grid: those played, those in sight, and those still out. */

import { DECK, PECKING_ORDER, SUITS, suitOf } from "../game/cards.js";
import { isDeckEmpty } from "../game/rules.js";
import { t } from "../lang/coach/index.js";
import { capitalised, cornerIndex } from "../lang/index.js";
import { suitSign } from "../view/card.js";
import { html } from "../view/dom.js";

/** @import { Card, Rank, Suit } from "../game/cards.js" */
/** @import { Position } from "../game/rules.js" */

const STATES = /** @type {const} */ (["out", "sight", "played"]);

/**
 * @param {Position} position
 * @param {Card} card
 */
function stateOf(position, card) {
  const { hands, table, moves, faceUp } = position;
  if (hands.flat().includes(card) || table.includes(card) || (card === faceUp && !isDeckEmpty(position)))
    return "sight";
  return moves.includes(card) ? "played" : "out";
}

/**
 * The cards that are neither played nor in sight.
 * @param {Position} position
 */
export const stillOut = (position) => DECK.filter((card) => stateOf(position, card) === "out");

/**
 * @param {Position} position
 * @param {Suit} suit
 */
function row(position, suit) {
  const ranks = /** @type {Rank[]} */ (PECKING_ORDER);
  const spoken = /** @type {const} */ (["out", "played"]).map((state) => {
    const some = ranks.filter((rank) => stateOf(position, rank + suit) === state).map((rank) => t(`rank.${rank}`));
    return `${t(`tracker.${state}`)}: ${some.join(", ") || t("tracker.none")}.`;
  });
  const cells = ranks.map((rank) => html("span", { class: stateOf(position, rank + suit) }, cornerIndex(rank + suit)));
  return html(
    "li",
    { class: suit === suitOf(position.briscola) ? "trump-suit" : "" },
    html("span", { class: "unseen" }, `${capitalised(t(`suit.${suit}`))}. ${spoken.join(" ")}`),
    html("span", { class: "cells", "aria-hidden": "true" }, suitSign(suit), ...cells),
  );
}

/** @param {Position} position */
export function tracker(position) {
  const key = STATES.map((state) => html("span", { class: state }, t(`tracker.${state}`)));
  return html(
    "div",
    { class: "tracker" },
    html("ul", { "aria-label": t("tracker.title") }, ...SUITS.map((suit) => row(position, suit))),
    html("p", { class: "tracker-key", "aria-hidden": "true" }, ...key),
  );
}
