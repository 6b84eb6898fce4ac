/** The page that shows BriscolAI's record against people. */

import { isKey, number, percent, t } from "./lang/index.js";
import { fetchRecord } from "./net/api.js";
import { defaultSettings, readSettings } from "./state/settings.js";
import { byId, fill, html, paragraphs, translatePage, withVariables } from "./view/dom.js";

/** @import { PublicRecord, Tally } from "./net/api.js" */

const COLUMNS = /** @type {const} */ (["games", "wins", "draws", "losses", "tabs", "score", "interval"]);

/** @param {Tally} tally */
function cells({ games, ai_wins, draws, ai_losses, tabs, score, interval }) {
  return {
    games: number(games),
    wins: number(ai_wins),
    draws: number(draws),
    losses: number(ai_losses),
    tabs: number(tabs),
    score: score === null ? "–" : percent(score, 1),
    interval: interval?.map((end) => percent(end, 1)).join(" – ") ?? "–",
  };
}

/** @param {PublicRecord} record */
function headline(record) {
  if (record.score === null) return paragraphs(t(record.show_hand.games > 0 ? "record.only_shown" : "record.empty"));
  const [low, high] = record.interval ?? [0, 1];
  const figures = COLUMNS.slice(0, 4).map((column) =>
    html("div", {}, html("dt", {}, t(`record.${column}`)), html("dd", {}, cells(record)[column])),
  );
  const ticks = [0, 0.5, 1].map((share) => html("span", {}, percent(share)));
  return [
    html("h2", { class: "kicker" }, t("record.headline")),
    html("p", { class: "big" }, percent(record.score, 1)),
    html("p", {}, t("record.range", { low: percent(low, 1), high: percent(high, 1) })),
    withVariables(html("div", { class: "gauge", "aria-hidden": "true" }, ...ticks), { low, high, score: record.score }),
    html("dl", { class: "figures" }, ...figures),
  ];
}

/**
 * @param {string} name
 * @param {Tally} tally
 * @param {"whole" | "part"} kind
 */
function row(name, tally, kind) {
  const values = COLUMNS.map((column) => html("td", { "data-name": t(`record.${column}`) }, cells(tally)[column]));
  return html("tr", { class: kind }, html("th", { scope: "row" }, name), ...values);
}

/**
 * "Champion, version 64f8a9bf", for what the server calls "search@64f8a9bf".
 * @param {string} served
 */
function opponentName(served) {
  const [agent, version] = served.split("@");
  const key = `setting.level.${{ search: "champion", network: "expert" }[agent] ?? agent}`;
  const name = isKey(key) ? t(key) : t("record.opponent", { name: agent });
  return version ? t("record.version", { name, version }) : name;
}

/** @param {PublicRecord} record */
function table(record) {
  const headings = COLUMNS.map((column) => html("th", { scope: "col" }, t(`record.${column}`)));
  const rows = [
    row(t("record.all"), record, "whole"),
    row(t("record.leader.player"), record.by_leader.player, "part"),
    row(t("record.leader.ai"), record.by_leader.ai, "part"),
    ...Object.entries(record.by_opponent).map(([name, tally]) => row(opponentName(name), tally, "part")),
    row(t("record.show_hand"), record.show_hand, "whole"),
  ];
  return html("table", {}, html("thead", {}, html("tr", {}, html("td"), ...headings)), html("tbody", {}, ...rows));
}

translatePage(readSettings(location.search, defaultSettings(navigator.languages)).lang);
byId("play").setAttribute("href", `/${location.search}`);
fill(byId("notes"), ...paragraphs(t("record.notes")));
fill(byId("headline"), ...paragraphs(t("record.loading")));

const record = await fetchRecord().catch(() => null);
fill(byId("headline"), ...(record ? headline(record) : paragraphs(t("record.failed"))));
if (record && record.games + record.show_hand.games > 0) {
  fill(byId("details"), table(record));
  byId("details").hidden = false;
}
