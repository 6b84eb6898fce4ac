/** The cards on the table: hands, trick, piles and deck. */

import { suitOf } from "../game/cards.js";
import * as rules from "../game/rules.js";
import { percent, t, theCard } from "../lang/index.js";
import { PACES } from "../state/pace.js";
import { cardLabel, cardSide, suitSign } from "./card.js";
import { all, byId, fill, html, setEnabled, setText, withVariables } from "./dom.js";
import { clearCards, layCards } from "./motion.js";
import { isOurs, nameOf, spotOf } from "./names.js";

/** @import { Move } from "../game/rules.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */
/** @import { Placement } from "./motion.js" */

/** A pile shows only its top cards. */
const PILE_SHOWN = 8;

export const handPlaces = all("#hand .place");
const PLACES = {
  you: handPlaces,
  right: all("#right-hand .place"),
  top: all("#top-hand .place"),
  left: all("#left-hand .place"),
};

/**
 * The exchange that the player may make now, if any.
 * @param {Scene} scene
 */
export const openExchange = ({ phase, position }) =>
  phase === "turn" ? rules.legalMoves(position).find(rules.isExchange) : undefined;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
const playedPlace = (scene, seat) => byId(`${spotOf(scene, seat)}-played`);

/**
 * @param {Scene} scene
 * @returns {Placement[]}
 */
function placements(scene) {
  const { position } = scene;
  const held = position.hands.flatMap((hand, seat) =>
    hand.flatMap((card, index) => {
      const place = PLACES[spotOf(scene, seat)][index];
      const face = card === rules.HIDDEN ? null : card;
      return card ? [{ key: face ?? `${seat}:${index}`, place, face }] : [];
    }),
  );
  const played = position.table.map((card, order) => {
    const seat = (rules.leaderOf(position) + order) % rules.seatsOf(position);
    return { key: card, place: playedPlace(scene, seat), face: card };
  });
  const won = [true, false].flatMap((ours) => {
    const [place] = all(ours ? "#you-pile .place" : "#their-pile .place");
    const cards = position.tricks
      .filter((trick) => isOurs(scene, trick.winner) === ours)
      .flatMap((trick) => trick.cards);
    return cards.slice(-PILE_SHOWN).map((card) => ({ key: card, place, face: null }));
  });
  const tucked = rules.isDealt(position) && !rules.isDeckEmpty(position) && position.faceUp !== rules.HIDDEN;
  const faceUp = tucked ? [{ key: position.faceUp, place: byId("face-up"), face: position.faceUp }] : [];
  return [...held, ...played, ...won, ...faceUp];
}

/** @param {Scene} scene */
function drawDeck({ position, exact }) {
  const left = rules.CARDS - position.drawn;
  const trump = rules.isDealt(position) && position.briscola !== rules.HIDDEN ? suitOf(position.briscola) : null;
  withVariables(byId("stack"), { depth: left / rules.CARDS }).classList.toggle("gone", left <= 1);
  setText("deck-count", String(left));
  byId("deck-count").setAttribute("aria-label", t("deck.count", { count: left }));
  fill(byId("trump-token"), left === 0 && trump && suitSign(trump));
  const line = trump ? t("deck.line", { suit: t(`suit.table.${trump}`) }) : "";
  setText("deck-line", left === 0 ? t(exact ? "deck.exact" : "deck.empty") : line);
  setText("trumps", trump ? t("deck.trumps", { suit: t(`suit.${trump}`) }) : "");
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
  const best = advice !== null && advice.best === move;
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
  const { position, seat, phase } = scene;
  const legal = phase === "turn" ? rules.legalMoves(position) : [];
  position.hands[seat].forEach((held, index) => {
    const place = handPlaces[index];
    const card = held === rules.HIDDEN ? null : held;
    let label = held ? cardLabel(card) : t("card.none");
    if (card && suitOf(card) === suitOf(position.briscola)) label = t("card.trump", { card: label });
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
  if (!exchange) return;
  const cards = { given: theCard(rules.cardOf(exchange)), taken: theCard(scene.position.faceUp) };
  drawChoice(button, exchange, t("exchange.label", cards), hint);
}

/**
 * Marks who led and whose card is the best so far.
 * @param {Scene} scene
 */
function drawTrick(scene) {
  const { position } = scene;
  const best = position.table.length > 1 ? rules.judge(position).winner : null;
  const step = rules.due(position);
  position.hands.forEach((_, seat) => {
    const place = playedPlace(scene, seat);
    const led = position.table.length > 0 && seat === rules.leaderOf(position);
    place.classList.toggle("winning", seat === best && step !== "gather");
    place.classList.toggle("winner", seat === best && step === "gather");
    place.classList.toggle("next", step === "play" && seat === rules.moverOf(position));
    place.dataset.led = led ? t("last.led") : "";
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
  const sameGame =
    before !== null && before.scene.id === scene.id && before.scene.position.drawn <= scene.position.drawn;
  if (!sameGame) clearCards();
  drawDeck(scene);
  layCards(placements(scene), byId("stack"), sameGame ? PACES[state.settings.pace].flight : 0);
  drawHand(state);
  drawExchange(state);
  drawTrick(scene);
}
