/** What a screen reader hears: the difference between two states, in words. */

import * as rules from "../game/rules.js";
import { cardName, t, theCard } from "../lang/index.js";
import { byId, html } from "./dom.js";
import { about, nameOf, sideName } from "./names.js";
import { exchangeNews, mainLine, noteLine } from "./status.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Position } from "../game/rules.js" */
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
  const [ours, theirs] = [scene.seat, (scene.seat + 1) % scene.players.length].map(
    (seat) => `${sideName(scene, seat)} ${rules.scoreOf(scene.position, seat)}`,
  );
  return `${ours}, ${theirs}.`;
}

/**
 * @param {Scene} scene
 * @returns {News}
 */
function partnersHand(scene) {
  const partner = rules.openPartnerOf(scene.position, scene.seat);
  const cards = partner === null ? [] : rules.handOf(scene.position, partner);
  return [cards.length > 0 && t("say.partners_hand", { hand: listOf(cards) })];
}

/**
 * The table as it stands, for someone who has just come to it.
 * @param {Scene} scene
 * @returns {News}
 */
function wholeTable(scene) {
  const { position, seat, onlooker } = scene;
  const hand = rules.handOf(position, seat);
  const partner = rules.partnerOf(position, seat);
  const played = position.table.map((card, order) =>
    about(scene, (rules.leaderOf(position) + order) % rules.seatsOf(position), "plays", { card: theCard(card) }),
  );
  return [
    partner !== null && !onlooker && t("say.partner", { name: nameOf(scene, partner) }),
    position.faceUp !== rules.HIDDEN && t("say.face_up", { card: theCard(position.faceUp) }),
    hand.length > 0 && t("say.hand", { hand: listOf(hand) }),
    ...partnersHand(scene),
    ...played,
  ];
}

/**
 * What the last step did to the cards.
 * @param {State} state
 * @param {Position} old
 * @returns {News}
 */
function stepNews(state, old) {
  const { scene } = state;
  const { position, seat } = scene;
  /** @type {News} */
  const news = [];
  if (position.moves.length > old.moves.length) {
    const last = position.moves.length - 1;
    const card = theCard(rules.cardOf(position.moves[last]));
    news.push(exchangeNews(scene) ?? about(scene, position.movers[last], "plays", { card }));
    news.push(rules.due(position) === "gather" && `${mainLine(state)}.`);
  }
  if (position.tricks.length > old.tricks.length) news.push(state.settings.score === "show" && scoreNews(scene));
  if (position.drawn > old.drawn) {
    const card = rules.handOf(position, seat).find((held) => !old.hands[seat].includes(held));
    news.push(card !== undefined && t("say.draws", { card: theCard(card) }));
    news.push(rules.isDeckEmpty(position) && `${t("deck.empty")}.`);
  }
  const partner = rules.openPartnerOf(position, seat);
  const turnedUp = partner !== null && rules.handOf(position, partner).length > rules.handOf(old, partner).length;
  return turnedUp || (position.drawn > old.drawn && rules.isDeckEmpty(position))
    ? [...news, ...partnersHand(scene)]
    : news;
}

/**
 * @param {State} state
 * @param {State} before
 * @returns {News}
 */
function cardNews(state, before) {
  const { scene } = state;
  if (!rules.isDealt(scene.position) || scene.phase === "over") return [];
  const arrived =
    scene.id !== before.scene.id || state.screen !== before.screen || !rules.isDealt(before.scene.position);
  return arrived ? wholeTable(scene) : stepNews(state, before.scene.position);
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
