/** The help, for someone who knows Briscola for two. */

import { t } from "../../lang/chiamata/index.js";
import { html, paragraphs } from "../../view/dom.js";
import { peckingOrder } from "../../view/help.js";

const TOPICS = /** @type {const} */ (["idea", "auction", "call", "play", "score", "tips", "keys", "sent"]);

export const helpTopics = () =>
  TOPICS.flatMap((topic) => [
    html("h3", {}, t(`five.help.${topic}.title`)),
    ...paragraphs(t(`five.help.${topic}`)),
    ...(topic === "auction" ? [peckingOrder()] : []),
  ]);
