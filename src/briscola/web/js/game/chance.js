/** Everything random, all of it from the browser's cryptographic source. */

import { DECK } from "./cards.js";

/**
 * A whole number below `limit`, each equally likely.
 * @param {number} limit
 */
function below(limit) {
  const fair = 2 ** 32 - (2 ** 32 % limit);
  for (;;) {
    const [word] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % limit;
  }
}

/** A fresh deal, by Fisher and Yates's shuffle. */
export function shuffledDeck() {
  const deal = [...DECK];
  for (let last = deal.length - 1; last > 0; last--) {
    const pick = below(last + 1);
    [deal[last], deal[pick]] = [deal[pick], deal[last]];
  }
  return deal;
}

/** A number below 2^53, which groups the results of one tab. */
export const tabNumber = () => below(2 ** 21) * 2 ** 32 + below(2 ** 32);

/** 128 bits in hexadecimal, by which the server knows a result that it has already stored. */
export const resultKey = () =>
  Array.from({ length: 8 }, () =>
    below(2 ** 16)
      .toString(16)
      .padStart(4, "0"),
  ).join("");
