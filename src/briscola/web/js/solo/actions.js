/** The actions that replace the game against BriscolAI. Each asks first, if it would lose something. */

import { mayLeaveSource } from "../input/prompts.js";
import { t } from "../lang/index.js";
import { choicesFor } from "../state/settings.js";
import { ask, dialog } from "../view/dialogs.js";
import { paragraphs } from "../view/dom.js";
import { matchLine } from "../view/result.js";

/** @import { SavedGame } from "../game/check.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Cost } from "./game.js" */

/**
 * Whether the player accepts what an action would lose. With nothing to lose, they aren't asked. If the game
 * ends while they think, the question is withdrawn, since it no longer holds.
 * @param {Session} session
 * @param {() => Cost} costNow
 */
async function accepts({ home, store }, costNow) {
  const cost = costNow();
  if (!cost) return true;
  const body = paragraphs(t(`leave.${cost}.body`, home.match));
  const { match } = home;
  const stop = store.listen(() => (costNow() !== cost || home.match !== match) && dialog("message").close());
  const question = { title: t(`leave.${cost}.title`), body, yes: t(`leave.${cost}.confirm`), no: t("leave.stay") };
  return ask(question).finally(stop);
}

/**
 * Tells how a match ended, when leaving its last game skipped the result.
 * @param {Session} session
 * @param {Match | null} match
 */
function tellEnded({ state }, match) {
  if (!match) return;
  const company = { seat: 0, players: state.scene.players.map(() => ({ level: state.settings.level })) };
  ask({ title: t("end.match.title"), body: paragraphs(`${matchLine(company, match)}.`) });
}

/** @param {Session} session */
export async function newGame(session) {
  const { id } = session.state.scene;
  // The game may have been replaced, by Back for one, while the question was open.
  if ((await accepts(session, () => session.home.costOfNewGame)) && session.state.scene.id === id) {
    tellEnded(session, session.home.next());
  }
}

/**
 * Whether a game of these rules may take the table.
 * @param {Session} session
 * @param {Rules} rules
 */
export const mayOpen = async (session, rules) =>
  (await mayLeaveSource(session)) && accepts(session, () => session.home.costOfOpening(rules));

/**
 * Puts a game on the table, once `mayOpen` has said that it may.
 * @param {Session} session
 * @param {SavedGame} game
 * @param {string} fragment The link, if it came from one.
 */
export const openGame = (session, game, fragment = "") => tellEnded(session, session.home.open(game, fragment));

/**
 * Applies a choice in the settings. If the player won't pay for it, they go back to what is set.
 * @param {Session} session
 * @param {Settings} settings
 */
export async function changeSettings(session, settings) {
  const cost = () => session.home.costOfSettings(settings);
  if (!cost() || (await accepts(session, cost))) session.home.configure(settings);
  else session.update();
}

/**
 * Goes to the game of these rules against BriscolAI: the one that is waiting, or else a new one.
 * @param {Session} session
 * @param {Rules} rules
 */
export async function chooseGame(session, rules) {
  if (!session.state.away) session.go("table");
  else if (await mayLeaveSource(session)) session.goHome();
  else return;
  await changeSettings(session, { ...session.state.settings, ...choicesFor(rules) });
}

/**
 * Deals the next game at the level that the result offers.
 * @param {Session} session
 */
export async function takeOffer(session) {
  const { scene, settings } = session.state;
  if (!scene.offer) return;
  await changeSettings(session, { ...settings, level: scene.offer.level });
  await newGame(session);
}
