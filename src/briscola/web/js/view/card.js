/** Pictures of cards and suits. They refer to the sheet of `deck.js`, and so change with the deck. */

import { capitalised, cardName, t } from "../lang/index.js";
import { html, svg } from "./dom.js";

/** @import { Card, Suit } from "../game/cards.js" */

/** @param {Suit} suit */
export const suitSign = (suit) =>
  svg("svg", { class: "suit", viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("use", { href: `#suit-${suit}` }));

/** @param {Card | null} card Null for the back. */
export const cardSide = (card) =>
  svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#card-${card ?? "back"}` }));

/** @param {Card | null} card */
export const cardLabel = (card) => (card ? capitalised(cardName(card)) : t("card.back"));

/** @param {Card | null} card Null for the back. */
export const cardPicture = (card) =>
  html("span", { class: "card", role: "img", "aria-label": cardLabel(card), "data-card": card ?? "" }, cardSide(card));
