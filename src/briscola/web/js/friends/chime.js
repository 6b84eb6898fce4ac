/** The quiet sound that says it is your turn: two soft notes, made here rather than fetched. */

const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.11;
const NOTE_S = 0.35;
const VOLUME = 0.07;

/** @type {AudioContext | null} */
let audio = null;

/** Browsers start sound only from a press, so call this on each one. */
export function allowSound() {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function chime() {
  if (audio?.state !== "running") return;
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
