/** The help panel. */

import { PECKING_ORDER, pointsOf, SUITS } from "../game/cards.js";
import { capitalised, courtNames, t } from "../lang/index.js";
import { cardPicture, suitSign } from "./card.js";
import { byId, fill, html, paragraphs } from "./dom.js";

/** @import { Scene } from "../state/scene.js" */

const TOPICS = /** @type {const} */ ([
  "aim",
  "deck",
  "points",
  "trump",
  "trick",
  "draw",
  "end",
  "pairs",
  "exchange",
  "match",
  "keys",
  "ai",
  "kept",
  "sent",
]);

function suits() {
  const items = SUITS.map((suit) => html("li", {}, suitSign(suit), capitalised(t(`suit.${suit}`))));
  return html("ul", { class: "suits" }, ...items);
}

export function peckingOrder() {
  const cards = PECKING_ORDER.map((rank) => `${rank}d`);
  const items = cards.map((card) => html("li", {}, cardPicture(card), String(pointsOf(card))));
  return html("ol", { class: "pecking-order" }, ...items);
}

/** @param {Scene} scene */
export function drawHelp({ words, help }) {
  const own = words?.help ? [html("h3", {}, words.help.title), ...paragraphs(words.help.text)] : [];
  const sections = TOPICS.flatMap((topic) => [
    html("h3", {}, t(`help.${topic}.title`)),
    ...paragraphs(t(`help.${topic}`, { courts: courtNames() })),
    topic === "deck" && suits(),
    topic === "points" && peckingOrder(),
  ]);
  fill(byId("help-body"), ...own, ...(help?.() ?? sections));
}
