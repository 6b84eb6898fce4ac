/** The table's quiet sounds, synthesised rather than fetched. Nothing sounds before the first tap or key. */

import { isExchange } from "../game/rules.js";
import { PACES } from "../state/pace.js";

/** @import { State } from "../state/store.js" */
/** @typedef {(audio: AudioContext, now: number) => void} Sound */

/** The share of its flight after which a card is seen to land. */
const LANDING = 0.55;
const SILENT = 0.0001; // an exponential fade can't reach zero
const START_MS = 2000; // sound that a browser allows has started by then

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let noise = null;
let wanted = false;

/**
 * Plays a source with a quick attack and a fade.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source, or the last filter after it.
 * @param {{ start: number, seconds: number, volume: number, attack?: number }} shape
 */
function strike(source, output, { start, seconds, volume, attack = 0.004 }) {
  const loudness = new GainNode(source.context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + attack);
  loudness.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  output.connect(loudness).connect(source.context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Card on cloth: a burst of noise around a pitch.
 * @param {number} frequency
 * @param {{ delay?: number, seconds: number, volume: number, attack?: number }} shape
 * @returns {Sound}
 */
const rustle =
  (frequency, { delay = 0, ...shape }) =>
  (audio, now) => {
    if (!noise) {
      noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
    strike(source, source.connect(filter), { start: now + delay, ...shape });
  };

/**
 * Soft notes, one after another.
 * @param {number[]} frequencies
 * @param {number} gap Seconds from one to the next.
 * @returns {Sound}
 */
const notes = (frequencies, gap) => (audio, now) => {
  for (const [order, frequency] of frequencies.entries()) {
    const tone = new OscillatorNode(audio, { frequency });
    strike(tone, tone, { start: now + order * gap, seconds: 3.5 * gap, volume: 0.07, attack: 0.015 });
  }
};

const SOUNDS = {
  card: [rustle(1900, { seconds: 0.09, volume: 0.22 }), rustle(260, { delay: 0.01, seconds: 0.1, volume: 0.5 })],
  trick: [rustle(2600, { seconds: 0.36, volume: 0.08, attack: 0.11 })],
  exchange: [rustle(2300, { seconds: 0.16, volume: 0.14, attack: 0.04 }), notes([784, 587, 784], 0.08)],
  count: [rustle(3200, { seconds: 0.05, volume: 0.12 })],
  win: [notes([523, 659, 784, 1047], 0.13)],
  draw: [notes([523, 523], 0.16)],
  loss: [notes([440, 349], 0.2)],
  turn: [notes([659, 880], 0.11)],
  unveil: [notes([392, 523, 784], 0.1)],
};

/** Browsers start sound only from a tap or a key. */
function wake() {
  if (!wanted || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * For a table that must be heard before any tap, as after a reload. Resolves to whether the browser holds sound back.
 * @returns {Promise<boolean>}
 */
export async function isSoundBlocked() {
  wake();
  await new Promise((resolve) => setTimeout(resolve, START_MS));
  return wanted && audio?.state === "suspended";
}

/**
 * The one switch for every sound.
 * @param {boolean} on
 */
export function setSound(on) {
  if (on === wanted) return;
  wanted = on;
  for (const event of ["pointerup", "keydown"]) addEventListener(event, wake, { capture: true });
  if (!on) audio?.suspend().catch(() => {});
  else if (navigator.userActivation?.isActive) wake();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} delay In milliseconds.
 */
export function sound(name, delay = 0) {
  if (!wanted || audio?.state !== "running") return;
  for (const part of SOUNDS[name]) part(audio, audio.currentTime + delay / 1000);
}

/**
 * Sounds a card, an exchange or a gathered trick, if that is what has changed on the table.
 * @param {State} state
 * @param {State} before
 */
export function soundMove({ scene, settings }, before) {
  if (scene.id !== before.scene.id) return;
  const [{ moves, tricks }, was] = [scene.tableau, before.scene.tableau];
  if (moves.length === was.moves.length + 1) {
    if (isExchange(moves[moves.length - 1])) sound("exchange");
    else sound("card", PACES[settings.pace].flight * LANDING);
  } else if (tricks.length === was.tricks.length + 1) {
    sound("trick");
  }
}
