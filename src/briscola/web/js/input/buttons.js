/** What each button does. */

import { changeSettings, chooseGame, mayOpen, newGame, openGame, takeOffer } from "../solo/actions.js";
import { readSettings } from "../state/settings.js";
import { dialog } from "../view/dialogs.js";
import { byId, onPress } from "../view/dom.js";
import { drawHelp } from "../view/help.js";
import { drawLastTrick } from "../view/last-trick.js";
import { setUpMenu } from "../view/menu.js";
import { handPlaces } from "../view/ring.js";
import { loadSamples, setUpSettings } from "../view/settings.js";
import { openExchange } from "../view/table.js";
import { copyLink } from "./address.js";
import { openFile, saveFile } from "./files.js";
import { playCard } from "./play.js";
import { explainNoReview, loadFeature, mayLeaveSource } from "./prompts.js";

/** @import { Feature } from "../features.js" */
/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
async function leaveGame(session) {
  if (!session.state.away) await newGame(session);
  else if (await mayLeaveSource(session)) session.goHome();
}

/** @param {Session} session */
async function playSameDeal(session) {
  const { scene, settings } = session.state;
  const { game } = scene;
  if (game && (await mayOpen(session, game.rules)))
    openGame(session, { rules: game.rules, deal: game.deal, seat: game.seat, moves: [], level: settings.level });
}

/**
 * @param {Session} session
 * @param {Feature} feature
 */
async function startFeature(session, feature) {
  dialog("menu").close();
  if (feature.beside || (await mayLeaveSource(session))) await (await loadFeature(feature))?.start(session);
}

/** @param {Session} session */
export function setUpButtons(session) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  const openSettings = () => {
    loadSamples(session.state);
    dialog("settings-dialog").showModal();
  };
  const actions = {
    "new-game": () => leaveGame(session),
    "open-menu": () => dialog("menu").showModal(),
    "open-settings": openSettings,
    level: openSettings,
    offer: () => takeOffer(session),
    "open-help": () => {
      drawHelp(session.state.scene);
      dialog("help").showModal();
    },
    "open-last": () => {
      drawLastTrick(session.state);
      dialog("last").showModal();
    },
    exchange: () => session.play(openExchange(session.state.scene)),
    hint: () => session.analyst.hint(),
    "show-hand": () => session.toggleShowHand(),
    "try-now": () => session.source.retry?.(),
    "send-now": () => session.home.outbox.sendNow(),
    "save-game": () => saveFile(session),
    "open-game": () => picker.click(),
    "next-game": () => session.source.next(),
    "same-deal": () => playSameDeal(session),
    "save-result": () => saveFile(session),
    "link-game": () => copyLink(session, "game"),
    "link-deal": () => copyLink(session, "deal"),
    "ask-review": () =>
      session.source.review ? session.source.review() : session.analyst.review().catch(explainNoReview),
    "review-match": () => session.analyst.review(true).catch(explainNoReview),
    "to-review": () => session.go("review"),
    "to-table": () => session.go(session.state.screen === "retry-review" ? "retry" : "table"),
    "real-branch": () => session.go("review"),
    "retry-branch": () => session.go(session.canGo("retry-review") ? "retry-review" : "retry"),
  };
  for (const [id, action] of Object.entries(actions)) onPress(byId(id), action);
  byId("hand").addEventListener("click", (event) => {
    const { tableau, seat } = session.state.scene;
    playCard(
      session,
      tableau.seats[seat].hand[handPlaces().findIndex((place) => event.composedPath().includes(place))],
    );
  });
  setUpSettings((choice) => changeSettings(session, readSettings(choice, session.state.settings)));
  setUpMenu(
    (rules) => {
      dialog("menu").close();
      return chooseGame(session, rules);
    },
    (feature) => startFeature(session, feature),
  );
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    dialog("menu").close();
    if (file) await openFile(session, file);
    picker.value = "";
  });
}
