/** The quiet sound that says it is your turn: two soft notes, made here rather than fetched. */

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.11;
const NOTE_S = 0.35;
const VOLUME = 0.07;
/** Sound that a browser allows has started by then. */
const START_MS = 2000;

/** @type {AudioContext | null} */
let audio = null;

/**
 * Starts the sound, and resolves to whether the browser let it. Many do so only after a press, so call this on each.
 * @returns {Promise<boolean>}
 */
export async function allowSound() {
  if (!("AudioContext" in window)) return true;
  audio ??= new AudioContext();
  if (audio.state !== "running")
    await Promise.race([audio.resume().catch(() => {}), new Promise((resolve) => setTimeout(resolve, START_MS))]);
  return audio.state === "running";
}

export async function chime() {
  if (!(await allowSound()) || !audio) return;
  for (const [order, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + order * NOTE_GAP_S;
    const [tone, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.015);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_S);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_S);
  }
}
