/** Chiamata against four bots: the ways in, from the menu, a reload, a link or a file. */

import { parseObject } from "../game/record.js";
import { causeOf, explainDamage, mayLeaveSource } from "../input/prompts.js";
import { t } from "../lang/chiamata/index.js";
import { changeSettings } from "../solo/actions.js";
import { ask } from "../view/dialogs.js";
import { paragraphs } from "../view/dom.js";
import { BotTable, dealIn, FRAGMENT, nextIn, seriesAfter } from "./bots.js";
import * as kept from "./kept.js";
import { readFragment, recordIn } from "./record.js";
import { isFinished } from "./scene.js";
import { setUpChiamata } from "./view/index.js";
import { askSeries } from "./view/setup.js";

/** @import { Session } from "../state/session.js" */
/** @import { Kept, Sitting } from "./kept.js" */

/** The player bids third in a series' first game, so that a newcomer has seen two bids made. */
const FIRST_SEAT = 2;

/**
 * Resolves to what the tab has kept, or to null, with a message, if the markup and styles didn't come.
 * @param {Session} session
 * @returns {Promise<Kept | null>}
 */
async function prepare(session) {
  try {
    await setUpChiamata(session);
  } catch {
    ask({ title: t("game.chiamata"), body: paragraphs(t("error.feature")) });
    return null;
  }
  try {
    return kept.load();
  } catch (error) {
    explainDamage(error);
    return null;
  }
}

/**
 * @param {Session} session
 * @param {Sitting} sitting
 */
function sit(session, sitting) {
  const { series: waiting } = kept.load();
  /** @param {Sitting} now */
  const onChange = (now) => kept.save(now.series ? { series: now, opened: null } : { series: waiting, opened: now });
  /** @param {Sitting} last */
  const onNext = (last) => {
    const next = nextIn(last);
    return next ? sit(session, next) : start(session);
  };
  onChange(sitting);
  session.host(new BotTable(session, sitting, { onChange, onNext }));
}

/**
 * Offers a new series, or to go on with the one that is waiting.
 * @param {Session} session
 */
export async function start(session) {
  const saved = await prepare(session);
  if (!saved) return;
  const series = saved.series && seriesAfter(saved.series);
  const unfinished = series && !isFinished(series) ? series : null;
  const choice = await askSeries(session.state.settings.level, series?.games, unfinished);
  if (!choice) return;
  await changeSettings(session, { ...session.state.settings, level: choice.level });
  // The bots may have moved while the question was open.
  const { series: waiting } = kept.load();
  sit(session, choice.resumes && waiting ? waiting : dealIn({ games: choice.games, scores: [] }, FIRST_SEAT));
}

/**
 * @param {Session} session
 * @param {string} fragment
 */
export async function open(session, fragment) {
  const saved = await prepare(session);
  if (!saved) return;
  if (fragment === FRAGMENT) {
    const sitting = saved.opened ?? saved.series;
    return sitting ? sit(session, sitting) : void start(session);
  }
  try {
    const record = readFragment(fragment);
    sit(session, { record, series: null, origin: record.moves.length > 0 ? "link" : "deal" });
  } catch (error) {
    ask({ title: t("error.link"), body: paragraphs(causeOf(error)) });
  }
}

/**
 * @param {Session} session
 * @param {Uint8Array<ArrayBuffer>} bytes A game record with these rules.
 */
export async function openFile(session, bytes) {
  try {
    const record = recordIn(parseObject(bytes));
    if ((await prepare(session)) && (await mayLeaveSource(session)))
      sit(session, { record, series: null, origin: "file" });
  } catch (error) {
    ask({ title: t("error.file"), body: paragraphs(causeOf(error)) });
  }
  return true;
}
