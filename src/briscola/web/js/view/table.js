/** The cards on the table: hands, trick, piles and deck. */

import { suitOf } from "../game/cards.js";
import { CARDS, cardOf, HIDDEN, isExchange } from "../game/rules.js";
import { fullTrickOf, playsOf } from "../game/tableau.js";
import { percent, t, theCard } from "../lang/index.js";
import { PACES } from "../state/pace.js";
import { cardLabel, cardSide, suitSign } from "./card.js";
import { byId, fill, html, setEnabled, setText, withVariables } from "./dom.js";
import { clearCards, layCards } from "./motion.js";
import { nameOf } from "./names.js";
import { handPlaces, pileOf, placesOf, ringOf, trimHand, widenHand } from "./ring.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */
/** @import { Placement } from "./motion.js" */

/** A pile shows only its top cards. */
const PILE_SHOWN = 8;

/**
 * The exchange that the player may make now, if any.
 * @param {Scene} scene
 */
export const openExchange = ({ phase, tableau }) => (phase === "turn" ? tableau.legal.find(isExchange) : undefined);

/**
 * @param {Scene} scene
 * @returns {Placement[]}
 */
function placements(scene) {
  const { tableau } = scene;
  const { seats, trick, tricks, deck } = tableau;
  const ring = ringOf(scene);
  const held = seats.flatMap(({ hand }, seat) =>
    hand.flatMap((card, index) => {
      const face = card === HIDDEN ? null : card;
      return card ? [{ key: face ?? `${seat}:${index}`, place: placesOf(ring[seat].hand)[index], face }] : [];
    }),
  );
  const plays = trick ? playsOf(tableau, trick) : [];
  const played = plays.map(({ card, seat }) => ({ key: card, place: ring[seat].played, face: card }));
  const piles = seats.map((_, seat) => pileOf(scene, seat));
  const won = [...new Set(piles)].flatMap((pile) => {
    const cards = tricks.filter(({ winner }) => piles[winner] === pile).flatMap(({ cards }) => cards);
    return cards.slice(-PILE_SHOWN).map((card) => ({ key: card, place: pile, face: null }));
  });
  const faceUp = deck?.faceUp ? [{ key: deck.faceUp, place: byId("face-up"), face: deck.faceUp }] : [];
  return [...held, ...played, ...won, ...faceUp];
}

/** @param {Scene} scene */
function drawDeck({ tableau: { deck, trump }, exact, words }) {
  const left = deck?.count ?? 0;
  withVariables(byId("stack"), { depth: left / CARDS }).classList.toggle("gone", left <= 1);
  setText("deck-count", String(left));
  byId("deck-count").setAttribute("aria-label", t("deck.count", { count: left }));
  fill(byId("trump-token"), left === 0 && trump && suitSign(trump));
  const line = trump ? t("deck.line", { suit: t(`suit.table.${trump}`) }) : "";
  setText("deck-line", words?.deck ?? (deck?.count === 0 ? t(exact ? "deck.exact" : "deck.empty") : line));
  // The second line is for a language whose own word for the suit isn't in the first.
  const unsaid =
    trump &&
    !byId("deck-line")
      .textContent.toLowerCase()
      .includes(t(`suit.${trump}`));
  setText("trumps", unsaid ? t("deck.trumps", { suit: t(`suit.${trump}`) }) : "");
}

/**
 * Labels the button that makes a move, and shows on it what the hint says of that move.
 * @param {HTMLElement} button
 * @param {Move | null | undefined} move
 * @param {string} label
 * @param {State["hint"]} hint
 */
function drawChoice(button, move, label, hint) {
  const advice = typeof hint === "object" ? hint : null;
  const option = advice?.cards.find(({ card }) => card === move);
  const best = advice !== null && advice.best === move && advice.why?.recommends !== false;
  button.querySelector(".chance")?.remove();
  button.classList.toggle("advised", best);
  if (!option) return button.setAttribute("aria-label", label);
  const drawn = option.outcome === "draw";
  const chance = drawn ? t("hint.draw") : percent(option.chance);
  button.setAttribute("aria-label", t(drawn ? "hint.certain_draw" : "hint.chance", { card: label, chance }));
  button.append(html("span", { class: "chance" }, best && "★ ", chance));
}

/** @param {State} state */
function drawHand({ scene, hint }) {
  const { tableau, seat, phase } = scene;
  const legal = phase === "turn" ? tableau.legal : [];
  tableau.seats[seat].hand.forEach((held, index) => {
    const place = handPlaces()[index];
    const card = held === HIDDEN ? null : held;
    let label = held ? cardLabel(card) : t("card.none");
    if (card && suitOf(card) === tableau.trump) label = t("card.trump", { card: label });
    drawChoice(place, card, label, hint);
    setEnabled(place, card !== null && legal.includes(card));
    place.classList.toggle("to-give", openExchange(scene) === `x${card}`);
    place.tabIndex = held ? 0 : -1;
  });
}

/** @param {State} state */
function drawExchange({ scene, hint }) {
  const exchange = openExchange(scene);
  const button = byId("exchange");
  button.hidden = !exchange;
  const faceUp = scene.tableau.deck?.faceUp;
  if (!exchange || !faceUp) return;
  const cards = { given: theCard(cardOf(exchange)), taken: theCard(faceUp) };
  drawChoice(button, exchange, t("exchange.label", cards), hint);
}

/**
 * Marks who led and whose card is the best so far.
 * @param {Scene} scene
 */
function drawTrick(scene) {
  const { trick, mover } = scene.tableau;
  const best = trick && trick.cards.length > 1 ? trick.winner : null;
  const full = Boolean(fullTrickOf(scene.tableau));
  ringOf(scene).forEach(({ played: place }, seat) => {
    place.classList.toggle("winning", seat === best && !full);
    place.classList.toggle("winner", seat === best && full);
    place.classList.toggle("next", seat === mover);
    place.dataset.led = seat === trick?.leader ? t("last.led") : "";
    place.setAttribute("aria-label", nameOf(scene, seat));
  });
}

export function setUpTable() {
  byId("stack").prepend(html("span", { class: "card" }, cardSide(null)));
}

/**
 * @param {State} state
 * @param {State | null} before Null to draw afresh, without motion.
 */
export function drawTable(state, before) {
  const { scene } = state;
  const { seats, deck } = scene.tableau;
  const undrawn = (deck?.count ?? 0) > (before?.scene.tableau.deck?.count ?? 0);
  const sameGame = before?.scene.id === scene.id && !undrawn;
  const hands = ringOf(scene).map(({ hand }, seat) => ({ hand, count: seats[seat].hand.length }));
  if (!sameGame) clearCards();
  for (const { hand, count } of hands) widenHand(hand, count);
  const dealtFrom = deck ? byId("stack") : ringOf(scene)[scene.seat].played;
  layCards(placements(scene), dealtFrom, sameGame ? PACES[state.settings.pace].flight : 0);
  for (const { hand, count } of hands) trimHand(hand, count);
  drawDeck(scene);
  drawHand(state);
  drawExchange(state);
  drawTrick(scene);
}
