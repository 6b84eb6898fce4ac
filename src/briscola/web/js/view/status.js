/** The two lines that say what is happening, and the same in more words for a screen reader. */

import * as rules from "../game/rules.js";
import { cardName, percent, t, theCard } from "../lang/index.js";
import { judgeRetry } from "../state/round.js";
import { byId, html, setText } from "./dom.js";

/** @import { Trick } from "../game/rules.js" */
/** @import { Round } from "../state/round.js" */
/** @import { State } from "../state/store.js" */

const LAST_DRAWING_TRICK = 17;
const SPOKEN_LINES_KEPT = 12;

/**
 * @param {Round} round
 * @param {number} seat
 */
export const sideOf = (round, seat) => (seat === round.seat ? "you" : "ai");

/**
 * @param {string} text
 * @param {Trick} trick
 * @param {State} state
 */
export const withPoints = (text, { points }, { settings }) =>
  settings.score === "show" ? `${text} · ${t("points", { points })}` : text;

/** @param {State} state */
function mainLine(state) {
  const { round, trouble, hint, phase } = state;
  const { position } = round;
  const step = rules.due(position);
  if (trouble) return t(`trouble.${trouble.kind}`);
  if (hint && typeof hint === "object") return t("hint.best", { card: theCard(hint.best) });
  if (phase === "turn") return t(rules.onTable(position).length === 0 ? "status.lead" : "status.answer");
  if (step === "play" && rules.moverOf(position) !== round.seat) return t("status.thinking");
  if (position.moves.length === 0) return t("status.dealing");
  const trick = step === "gather" ? rules.judge(position) : position.tricks.at(-1);
  return trick ? withPoints(t(`status.takes.${sideOf(round, trick.winner)}`), trick, state) : "";
}

/**
 * The task of a second try, and then how it went, until the player's next card.
 * @param {Round} round
 */
function retryNote({ mistake, position, inherited }) {
  if (!mistake) return null;
  const card = position.moves[inherited];
  if (!card) return t("retry.prompt", { card: theCard(mistake.card) });
  const tricksSince = position.tricks.length - mistake.trick;
  const playedAgain = rules.onTable(position).length > (rules.leaderOf(position) === mistake.seat ? 0 : 1);
  if (tricksSince > 0 || (tricksSince === 0 && playedAgain)) return null;
  const chances = { chance: percent(mistake.chances[card]), before: percent(mistake.chances[mistake.card]) };
  return t(`retry.${judgeRetry(mistake, card)}`, chances);
}

/** @param {State} state */
function tableNote({ round, phase, tally }) {
  const { position } = round;
  const gathered = position.tricks.length;
  if (gathered === LAST_DRAWING_TRICK - 1 && phase === "turn") return t("note.last_draw");
  if (gathered === LAST_DRAWING_TRICK && position.drawn === rules.CARDS && rules.due(position) === "play") {
    return t(`note.face_up.${sideOf(round, 1 - rules.leaderOf(position))}`);
  }
  if (gathered > 0 || phase !== "turn") return "";
  if (round.origin === "deal") return t("note.known");
  return tally.win + tally.draw + tally.loss === 0 ? t("note.first") : "";
}

/** @param {State} state */
function note(state) {
  const { trouble, hint } = state;
  if (trouble) return t(trouble.kind === "slow" ? "trouble.waiting" : "trouble.retrying", { seconds: trouble.seconds });
  if (state.reviewing) return t("action.reviewing");
  if (hint) return t(typeof hint === "string" ? `hint.${hint}` : "hint.legend");
  return retryNote(state.round) ?? tableNote(state);
}

/** @param {State} state */
export function drawStatus(state) {
  setText("status-line", mainLine(state));
  setText("status-note", note(state));
  byId("status").classList.toggle("trouble", state.trouble !== null);
}

/**
 * What the last step did to the cards.
 * @param {State} state
 * @param {State} before
 * @returns {(string | false)[]}
 */
function cardNews(state, before) {
  const { position, seat } = state.round;
  const old = before.round.position;
  if (position === old || position.drawn < rules.DEALT || state.phase === "over") return [];
  const [lead] = rules.onTable(position);
  if (position.deal !== old.deal || old.drawn < rules.DEALT || state.screen !== before.screen) {
    const hand = rules.handOf(position, seat).map(cardName).join(", ");
    return [
      t("say.deal", { card: theCard(rules.briscolaOf(position)), hand }),
      Boolean(lead) && t(`say.plays.${sideOf(state.round, rules.leaderOf(position))}`, { card: theCard(lead) }),
    ];
  }
  if (position.moves.length > old.moves.length) {
    const card = theCard(position.moves[old.moves.length]);
    const played = t(`say.plays.${sideOf(state.round, rules.moverOf(old))}`, { card });
    return [played, rules.due(position) === "gather" && `${mainLine(state)}.`];
  }
  if (position.drawn > old.drawn) {
    const drew = rules.drawerOf(old) === seat && t("say.draws", { card: theCard(position.deal[old.drawn]) });
    return [drew, position.drawn === rules.CARDS && `${t("deck.empty")}.`];
  }
  const score = { you: rules.scoreOf(position, seat), ai: rules.scoreOf(position, 1 - seat) };
  return [state.settings.score === "show" && t("say.score", score)];
}

/** @param {string} text */
export function say(text) {
  const log = byId("spoken");
  log.append(html("p", {}, text));
  if (log.childElementCount > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {State} state
 * @param {State} before
 */
export function announce(state, before) {
  const turnBegins = state.phase === "turn" && before.phase !== "turn";
  const newTrouble = state.trouble !== null && state.trouble.kind !== before.trouble?.kind;
  const newHint = state.hint !== null && typeof state.hint === "object" && state.hint !== before.hint;
  const news = [
    ...cardNews(state, before),
    (turnBegins || newTrouble || newHint) && `${mainLine(state)}.`,
    note(state) !== note(before) && (newTrouble || !state.trouble) && note(state),
  ].filter(Boolean);
  if (news.length > 0) say(news.join(" "));
}
