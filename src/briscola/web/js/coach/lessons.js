/** The first course. Its words are under "lesson.ID": the task, and then under "lesson.ID.CARD" an answer to each card. */

/** @import { Card } from "../game/cards.js" */
/** @import { SetHand } from "./data.js" */

/**
 * @typedef {object} Task
 * @property {string} id
 * @property {string} lesson The lesson that it is a part of.
 * @property {Card} answer
 * @property {Record<Card, Card>} [replies] What the opponent plays to each lead.
 * @property {"order" | "count"} [picture] The pecking order, or the cards that are still out.
 */

const FIRST_TRICK = /** @type {const} */ ({ rules: "briscola", briscola: "5b" });

/** @type {(SetHand & Task)[]} */
export const STEPS = [
  { lesson: "trick", id: "suit", ...FIRST_TRICK, moves: "5c", hand: "4c Ks 7c", answer: "7c" },
  { lesson: "trick", id: "trump", ...FIRST_TRICK, moves: "7c", hand: "2b Ks 6c", answer: "2b" },
  { lesson: "points", id: "points", ...FIRST_TRICK, moves: "Jd", hand: "7d 3d Kd", answer: "3d", picture: "order" },
  {
    lesson: "lead",
    id: "lead",
    ...FIRST_TRICK,
    moves: "",
    hand: "Ad Kb 5s",
    answer: "5s",
    replies: { Ad: "2b", Kb: "4c", "5s": "7s" },
  },
  { lesson: "trumping", id: "keep", ...FIRST_TRICK, moves: "4s", hand: "6b 5c Kd", answer: "5c" },
  { lesson: "trumping", id: "spend", ...FIRST_TRICK, moves: "Ad", hand: "6b 5c Kd", answer: "6b" },
  { lesson: "loads", id: "hold", ...FIRST_TRICK, moves: "6b", hand: "Ad 3s Nc", answer: "Nc" },
  { lesson: "loads", id: "cash", ...FIRST_TRICK, moves: "6s", hand: "Ad 3s Nc", answer: "3s" },
  {
    lesson: "face_up",
    id: "face_up",
    rules: "briscola",
    briscola: "As",
    moves: "2b Ks 5c 7d Ns 4c Jd Jb Js 6s Nb 3b 3s 2d 7c 3c 6d 5d Nd 4s 5b 4d Ab 7s 6b 3d 5s 7b Jc Ac Ad 4b 6c",
    hand: "Nc 2c 2s",
    answer: "2c",
  },
  {
    lesson: "count",
    id: "count",
    rules: "briscola",
    briscola: "Jb",
    moves: "3d 3c 2s 3b 5b 7d 6d Nd 4b Nb 4s Kd 2d Jd 7c Ks As Js 6s 2b 4d 3s Ab Nc Jc Ns 7b 6c 5c 6b Kb Kc 7s 2c 5s",
    hand: "Ad 4c Jb",
    answer: "4c",
    picture: "count",
  },
  {
    lesson: "partner",
    id: "partner",
    rules: "briscola-pairs",
    briscola: "5b",
    moves: "Kc 4b 7d",
    hand: "2d Jb As",
    answer: "As",
  },
];

export const LESSONS = [...new Set(STEPS.map(({ lesson }) => lesson))];
