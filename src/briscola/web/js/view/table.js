/** The cards on the table: hands, trick, piles and deck. */

import { suitOf } from "../game/cards.js";
import { briscolaOf, CARDS, DEALT, due, judge, leaderOf, onTable } from "../game/rules.js";
import { percent, t } from "../lang/index.js";
import { PACES } from "../state/settings.js";
import { cardLabel, cardSide, suitSign } from "./card.js";
import { all, byId, fill, html, setEnabled, setText, withVariables } from "./dom.js";
import { clearCards, layCards } from "./motion.js";

/** @import { State } from "../state/store.js" */
/** @import { Placement } from "./motion.js" */

/** A pile shows only its top tricks. */
const TRICKS_SHOWN = 3;

export const handPlaces = all("#hand .place");
const opponentsPlaces = all("#ai-hand .place");

/**
 * @param {State} state
 * @returns {Placement[]}
 */
function placements({ round: { position, seat }, showHand }) {
  const sides = [
    { seat, hand: handPlaces, open: true, played: byId("you-played"), pile: all("#you-pile .place")[0] },
    {
      seat: 1 - seat,
      hand: opponentsPlaces,
      open: showHand,
      played: byId("ai-played"),
      pile: all("#ai-pile .place")[0],
    },
  ];
  const laid = sides.flatMap((side) => {
    const held = position.hands[side.seat].flatMap((card, index) =>
      card ? [{ card, place: side.hand[index], faceUp: side.open }] : [],
    );
    const played = onTable(position)
      .filter((_, index) => (leaderOf(position) + index) % 2 === side.seat)
      .map((card) => ({ card, place: side.played, faceUp: true }));
    const won = position.tricks
      .filter((trick) => trick.winner === side.seat)
      .slice(-TRICKS_SHOWN)
      .flatMap((trick) => [trick.lead, trick.answer].map((card) => ({ card, place: side.pile, faceUp: false })));
    return [...held, ...played, ...won];
  });
  const tucked = position.drawn >= DEALT && position.drawn < CARDS;
  return tucked ? [...laid, { card: briscolaOf(position), place: byId("face-up"), faceUp: true }] : laid;
}

/** @param {State} state */
function drawDeck({ round: { position } }) {
  const left = CARDS - position.drawn;
  const trump = position.drawn >= DEALT ? suitOf(briscolaOf(position)) : null;
  withVariables(byId("stack"), { depth: left / CARDS }).classList.toggle("gone", left <= 1);
  setText("deck-count", String(left));
  byId("deck-count").setAttribute("aria-label", t("deck.count", { count: left }));
  fill(byId("trump-token"), left === 0 && trump && suitSign(trump));
  const line = trump ? t("deck.line", { suit: t(`suit.table.${trump}`) }) : "";
  setText("deck-line", left === 0 ? t("deck.empty") : line);
  setText("trumps", trump ? t("deck.trumps", { suit: t(`suit.${trump}`) }) : "");
}

/** @param {State} state */
function drawHand({ round: { position, seat }, phase, hint }) {
  const advice = typeof hint === "object" ? hint : null;
  position.hands[seat].forEach((card, index) => {
    const place = handPlaces[index];
    const chance = advice?.cards.find((option) => option.card === card)?.chance;
    const best = advice !== null && advice.best === card;
    let label = card ? cardLabel(card) : t("card.none");
    if (card && suitOf(card) === suitOf(briscolaOf(position))) label = t("card.trump", { card: label });
    place.querySelector(".chance")?.remove();
    if (chance !== undefined) {
      label = t("hint.chance", { card: label, chance: percent(chance) });
      place.append(html("span", { class: "chance" }, best && "★ ", percent(chance)));
    }
    place.classList.toggle("advised", best);
    place.setAttribute("aria-label", label);
    setEnabled(place, phase === "turn" && card !== null);
  });
}

/** @param {State} state */
function markWinner({ round: { position, seat } }) {
  const winner = due(position) === "gather" ? judge(position).winner : null;
  byId("you-played").classList.toggle("winner", winner === seat);
  byId("ai-played").classList.toggle("winner", winner === 1 - seat);
}

export function setUpTable() {
  byId("stack").prepend(html("span", { class: "card" }, cardSide(null)));
}

/**
 * @param {State} state
 * @param {State | null} before Null to draw afresh, without motion.
 */
export function drawTable(state, before) {
  const { position } = state.round;
  const sameGame = before?.round.position.deal === position.deal && before.round.position.drawn <= position.drawn;
  if (!sameGame) clearCards();
  drawDeck(state);
  layCards(placements(state), byId("stack"), sameGame ? PACES[state.settings.pace].flight : 0);
  drawHand(state);
  markWinner(state);
}
