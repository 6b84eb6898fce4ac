/** SHA-256, as FIPS 180-4 defines it. Browsers keep their own from pages on plain HTTP, such as a home network's. */

const BLOCK_BYTES = 64;
const ROUNDS = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < ROUNDS; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

/**
 * The first 32 bits after the point.
 * @param {number} root
 */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;

const FIRST_STATE = PRIMES.slice(0, 8).map(Math.sqrt).map(fractionBits);
const ROUND_CONSTANTS = PRIMES.map(Math.cbrt).map(fractionBits);

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The text in UTF-8, a 1 bit, zeros, and the text's length in bits, filling whole blocks.
 * @param {string} text
 */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(BLOCK_BYTES * Math.ceil((bytes.length + 9) / BLOCK_BYTES));
  blocks.set([...bytes, 0x80]);
  const view = new DataView(blocks.buffer);
  view.setBigUint64(blocks.length - 8, BigInt(8 * bytes.length));
  return view;
}

/**
 * One word for each round, from the block that begins at a byte.
 * @param {DataView} message
 * @param {number} start
 */
function schedule(message, start) {
  const words = new Uint32Array(ROUNDS);
  for (let round = 0; round < 16; round++) words[round] = message.getUint32(start + 4 * round);
  for (let round = 16; round < ROUNDS; round++) {
    const [early, late] = [words[round - 15], words[round - 2]];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words[round] = words[round - 16] + sigma0 + words[round - 7] + sigma1;
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {Uint32Array} words
 */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < ROUNDS; round++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + words[round];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (state[index] + word) >>> 0);
}

/**
 * A text's digest, in hex.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(text);
  let state = FIRST_STATE;
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
    state = compress(state, schedule(message, start));
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
