/**
 * The address bar and the browser's history. Settings are in the query, and a shared game, deal or table is in the
 * fragment. Each screen past the table has a history entry of its own, and so has an open dialog, so Back closes the
 * dialog or goes to the screen before.
 */

import { FEATURES } from "../features.js";
import { dealFragment, gameFragment, readFragment } from "../game/link.js";
import { t } from "../lang/index.js";
import { mayOpen, newGame, openGame } from "../solo/actions.js";
import { writeEntry } from "../state/entry.js";
import { defaultSettings, readSettings, writeSettings } from "../state/settings.js";
import { SCREENS } from "../state/store.js";
import { copyAddress } from "../view/clipboard.js";
import { ask, closeDialogs, isDialogOpen } from "../view/dialogs.js";
import { byId, paragraphs } from "../view/dom.js";
import { causeOf, loadFeature, mayLeaveSource } from "./prompts.js";

/** @import { Session } from "../state/session.js" */

const defaults = defaultSettings(navigator.languages);

export const settingsFromAddress = () => readSettings(location.search, defaults);

/**
 * A link pasted from a message often brings along the punctuation that followed it.
 * @param {string} fragment
 */
const trimmed = (fragment) => fragment.replace(/[.,;:!?)\]]+$/, "");

/**
 * Opens what the fragment names, if the player agrees to leave what is there.
 * @param {Session} session
 */
async function followLink(session) {
  const { hash, search } = location;
  const feature = FEATURES.find(({ fragment = [] }) => [fragment].flat().some((start) => hash.startsWith(start)));
  if (feature) return (await mayLeaveSource(session)) && (await loadFeature(feature))?.open?.(session, hash);
  try {
    const game = hash === session.home.fragment ? null : readFragment(hash);
    if (!game && session.state.away) return (await mayLeaveSource(session)) && session.goHome();
    if (!game) return session.home.fragment && newGame(session);
    const level = game.friends ? undefined : readSettings(search, session.state.settings).level;
    if (await mayOpen(session, game.rules)) openGame(session, { ...game, level }, hash);
  } catch (error) {
    ask({ title: t("error.link"), body: paragraphs(causeOf(error)) });
  }
}

/**
 * Starts the first game, and from then on keeps the history and the state in step.
 * @param {Session} session
 */
export async function setUpAddress(session) {
  /** While we go back through the history, or ask about a link, the entry at hand isn't ours to rewrite. */
  let travelling = false;
  let following = false;
  /** How far along the tab's history we are, by which Back is told from Forward. */
  let index = Number(history.state?.index) || 0;
  const fragment = () => session.hosted.fragment ?? "";
  const namesAnother = () => trimmed(location.hash) !== trimmed(fragment());

  function writeHistory() {
    const manifest = `/manifest.webmanifest${writeSettings(session.state.settings, defaults)}`;
    if (byId("manifest").getAttribute("href") !== manifest) byId("manifest").setAttribute("href", manifest);
    if (travelling || following) return;
    const address = location.pathname + writeSettings(session.state.settings, defaults) + fragment();
    const depth = SCREENS.indexOf(session.state.screen);
    const here = (history.state?.depth ?? 0) + Number(history.state?.dialog ?? false);
    const wanted = depth + Number(isDialogOpen());
    if (wanted < here) {
      travelling = true;
      return history.go(wanted - here);
    }
    for (let step = here; step <= wanted; step++) {
      if (step > here) index++;
      const fields = { index, depth: Math.min(step, depth), dialog: step > depth };
      writeEntry(fields, address, step > here ? "pushState" : "replaceState");
    }
  }

  async function follow() {
    following = true;
    await followLink(session).finally(() => {
      following = false;
    });
  }

  addEventListener("popstate", async ({ state: entry }) => {
    const [ownDoing, back] = [travelling && entry !== null, entry?.index < index];
    [travelling, index] = [false, entry?.index ?? index + 1];
    writeEntry();
    const screen = SCREENS[entry?.depth ?? 0];
    if (ownDoing) {
      // The state is already as it should be.
    } else if (namesAnother()) {
      await follow();
    } else if (back && screen === session.state.screen && !isDialogOpen()) {
      // A reload, or a link's game since left, has made this entry the same as the last. Back shouldn't do nothing.
      history.back();
    } else {
      closeDialogs();
      session.go(screen);
    }
    writeHistory();
    session.update();
  });

  // A reload keeps the entry, but not the screen or the dialog that it stood for.
  writeEntry({ index, depth: 0, dialog: false });
  if (namesAnother()) await follow();
  session.store.listen(writeHistory);
  new MutationObserver(writeHistory).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  session.go(session.state.screen);
}

/**
 * Copies a link that keeps the level, so a friend meets the same opponent, but leaves them their own language and pace.
 * @param {Session} session
 * @param {"game" | "deal"} kind
 */
export async function copyLink(session, kind) {
  const { game } = session.state.scene;
  if (!game) return;
  const fragment = (kind === "game" ? gameFragment : dealFragment)(game);
  const query = writeSettings(game.level ? { level: game.level } : {}, defaults);
  await copyAddress(query + fragment, byId(`link-${kind}`));
}
