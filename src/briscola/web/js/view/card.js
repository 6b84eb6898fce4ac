/** Pictures of cards and suits. */

import { capitalised, cardName, cornerIndex, t } from "../lang/index.js";
import { persist } from "../net/http.js";
import { html, svg } from "./dom.js";
import { fetchText } from "./parts.js";

/** @import { Card, Suit } from "../game/cards.js" */

/**
 * Puts the deck's drawings into the page. Browsers differ on `<use>` of another file under a strict content policy.
 * @param {(seconds: number) => void} onWait Told how long it is to the next try, while they don't come.
 */
export async function loadArt(onWait) {
  const text = await persist(() => fetchText("/art/deck.svg"), {
    again: () => true,
    onWait: (_, seconds) => onWait(seconds),
  });
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  document.body.append(html("div", { class: "sprite", "aria-hidden": "true" }, sprite));
}

/** @param {Suit} suit */
export const suitSign = (suit) =>
  svg("svg", { class: "suit", viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("use", { href: `#suit-${suit}` }));

/**
 * @param {Card} card
 * @param {Record<string, string>} attributes
 */
function corner(card, attributes = {}) {
  const index = cornerIndex(card);
  const style = index.length > 1 ? "index index-long" : "index";
  return svg("text", { class: style, x: 23, y: 40, ...attributes }, index);
}

/** @param {Card | null} card Null for the back. */
export function cardSide(card) {
  const corners = card ? [corner(card), corner(card, { transform: "rotate(180 100 166)" })] : [];
  const drawing = svg("use", { href: `#card-${card ?? "back"}` });
  return svg("svg", { viewBox: "0 0 200 332", "aria-hidden": "true" }, drawing, ...corners);
}

/** @param {Card | null} card */
export const cardLabel = (card) => (card ? capitalised(cardName(card)) : t("card.back"));

/** @param {Card | null} card Null for the back. */
export const cardPicture = (card) =>
  html("span", { class: "card", role: "img", "aria-label": cardLabel(card), "data-card": card ?? "" }, cardSide(card));
