/** What a screen reader hears: the difference between two states, in words. */

import { fullTrickOf, playsOf, shownCardsOf } from "../game/tableau.js";
import { cardName, t, theCard } from "../lang/index.js";
import { byId, html } from "./dom.js";
import { about, nameOf, nextSeat, sideName } from "./names.js";
import { exchangeNews, mainLine, noteLine } from "./status.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Tableau } from "../game/tableau.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */
/** @typedef {(string | false | null)[]} News */

const SPOKEN_LINES_KEPT = 12;

/** @param {string} text */
export function say(text) {
  const log = byId("spoken");
  log.append(html("p", {}, text));
  if (log.childElementCount > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {Card[]} cards */
const listOf = (cards) => cards.map(cardName).join(", ");

/** @param {Scene} scene */
export function scoreNews(scene) {
  const { seats, scoring } = scene.tableau;
  const [told, name] = scoring === "sides" ? [[scene.seat, nextSeat(scene)], sideName] : [[...seats.keys()], nameOf];
  return `${told.map((seat) => `${name(scene, seat)} ${seats[seat].points}`).join(", ")}.`;
}

/** @param {Scene} scene */
function partnerIn({ tableau: { seats, scoring }, seat }) {
  return scoring === "sides" ? seats.findIndex(({ side }, other) => side === "ours" && other !== seat) : -1;
}

/**
 * The partner's cards, which turn up when the deck is empty.
 * @param {Scene} scene
 * @param {Tableau} tableau
 */
const partnersCards = (scene, tableau) =>
  partnerIn(scene) >= 0 && tableau.deck?.count === 0 ? shownCardsOf(tableau, partnerIn(scene)) : [];

/**
 * The table as it stands, for someone who has just come to it.
 * @param {Scene} scene
 * @returns {News}
 */
function wholeTable(scene) {
  const { tableau, seat, onlooker } = scene;
  const { deck, trick, trump } = tableau;
  const [hand, partner, partners] = [shownCardsOf(tableau, seat), partnerIn(scene), partnersCards(scene, tableau)];
  const plays = trick ? playsOf(tableau, trick) : [];
  return [
    partner >= 0 && !onlooker && t("say.partner", { name: nameOf(scene, partner) }),
    deck?.faceUp
      ? t("say.face_up", { card: theCard(deck.faceUp) })
      : trump && `${t("deck.trumps", { suit: t(`suit.${trump}`) })}.`,
    hand.length > 0 && t("say.hand", { hand: listOf(hand) }),
    partners.length > 0 && t("say.partners_hand", { hand: listOf(partners) }),
    ...plays.map(({ card, seat }) => about(scene, seat, "plays", { card: theCard(card) })),
  ];
}

/**
 * What the last step did to the cards.
 * @param {State} state
 * @param {Tableau} old
 * @returns {News}
 */
function stepNews(state, old) {
  const { scene } = state;
  const { tableau, seat } = scene;
  const { moves, trick, tricks, deck } = tableau;
  /** @type {News} */
  const news = [];
  if (moves.length > old.moves.length) {
    const latest = trick ?? tricks.at(-1);
    const play = latest && playsOf(tableau, latest).find(({ card }) => card === moves.at(-1));
    news.push(play ? about(scene, play.seat, "plays", { card: theCard(play.card) }) : exchangeNews(scene));
    news.push(Boolean(fullTrickOf(tableau)) && `${mainLine(state)}.`);
  }
  if (tricks.length > old.tricks.length) news.push(state.settings.score === "show" && scoreNews(scene));
  if (deck && old.deck && deck.count < old.deck.count) {
    const card = shownCardsOf(tableau, seat).find((held) => !old.seats[seat].hand.includes(held));
    news.push(card !== undefined && t("say.draws", { card: theCard(card) }));
    news.push(deck.count === 0 && `${t("deck.empty")}.`);
  }
  const partners = partnersCards(scene, tableau);
  const turnedUp = partners.length > partnersCards(scene, old).length;
  return [...news, turnedUp && t("say.partners_hand", { hand: listOf(partners) })];
}

/**
 * @param {State} state
 * @param {State} before
 * @returns {News}
 */
function cardNews(state, before) {
  const { scene } = state;
  if (!scene.tableau.dealt || scene.phase === "over") return [];
  const arrived = scene.id !== before.scene.id || state.screen !== before.screen || !before.scene.tableau.dealt;
  return arrived ? wholeTable(scene) : stepNews(state, before.scene.tableau);
}

/**
 * @param {State} state
 * @param {State} before
 */
export function announce(state, before) {
  const { scene, hint } = state;
  const turnBegins = scene.phase === "turn" && before.scene.phase !== "turn";
  const newTrouble = Boolean(scene.trouble) && scene.trouble?.kind !== before.scene.trouble?.kind;
  const newHint = hint !== null && typeof hint === "object" && hint !== before.hint;
  const note = noteLine(state);
  // A countdown is read once, and not at every second.
  const newNote = note !== noteLine(before) && (newTrouble || !scene.trouble);
  const news = [
    ...cardNews(state, before),
    (turnBegins || newTrouble || newHint) && `${mainLine(state)}.`,
    newNote && note,
  ];
  const said = [...new Set(news.filter(Boolean))];
  if (said.length > 0) say(said.join(" "));
}
