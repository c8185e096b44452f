/** Sound made in the browser. It is silent until the first tap or key, as browsers require. */

import { Emitter } from "../net/emitter.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Tone
 * @property {number} note A MIDI number: 60 is middle C, and 12 more is an octave up.
 * @property {number} [to] The note to slide to.
 * @property {number} [at] Milliseconds from now.
 * @property {number} [length] Milliseconds.
 * @property {OscillatorType} [wave]
 * @property {number} [volume] From 0 to 1.
 */

/** Leaves room for several tones at once without clipping. */
const LOUDNESS = 0.25;
const DRUM_BEAT_MS = 55;

/** @type {(notes: number[], step: number, rest?: Partial<Tone>) => Tone[]} */
const run = (notes, step, rest) => notes.map((note, i) => ({ note, at: i * step, ...rest }));

const EFFECTS = {
  tap: [{ note: 72, to: 79, length: 70 }],
  join: [{ note: 67, to: 86, length: 130 }],
  tick: [{ note: 88, length: 45, volume: 0.5 }],
  count: [{ note: 69, length: 200 }],
  go: run([69, 76, 81], 0, { length: 450, volume: 0.6 }),
  open: run([60, 67, 72, 79], 55),
  right: run([72, 76, 79, 84], 75, { length: 220 }),
  wrong: run([51, 46], 170, { length: 260, wave: "sawtooth", volume: 0.4 }),
  timeup: run([45, 52, 57.3], 0, { length: 1100, volume: 0.7 }),
  reveal: [{ note: 55, to: 84, length: 280 }],
  fanfare: [
    ...run([67, 72, 76, 79, 76], 130, { wave: "square", volume: 0.3 }),
    ...run([60, 76, 79, 84], 0, { at: 680, length: 1200, volume: 0.6 }),
  ],
};

/** @type {{context: AudioContext, output: GainNode} | undefined} */
let audio;
let muted = load("muted", false);

/** Browsers allow this after a gesture, which some remember from the page before. */
export function wake() {
  if (muted) return;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, output: new GainNode(context, { gain: LOUDNESS }) };
    audio.output.connect(context.destination);
  }
  if (audio.context.state !== "running") audio.context.resume();
}

for (const gesture of ["click", "keydown"]) globalThis.addEventListener?.(gesture, wake);

/** @type {Emitter<{mute: void}>} Emits when the page is muted or unmuted. */
export const sound = new Emitter();

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  save("muted", value);
  if (audio) audio.output.gain.value = muted ? 0 : LOUDNESS;
  sound.emit("mute");
}

/** @param {Tone} tone */
export function tone({ note, to = note, at = 0, length = 150, wave = "triangle", volume = 0.8 }) {
  if (muted || audio?.context.state !== "running") return;
  const { context, output } = audio;
  const start = context.currentTime + at / 1000;
  const end = start + length / 1000;
  const voice = new OscillatorNode(context, { type: wave });
  voice.detune.setValueAtTime((note - 69) * 100, start);
  voice.detune.linearRampToValueAtTime((to - 69) * 100, end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.005, end);
  voice.connect(envelope).connect(output);
  voice.start(start);
  voice.stop(end);
}

/** @param {number} length Milliseconds. */
export function drumRoll(length) {
  for (let at = 0; at < length; at += DRUM_BEAT_MS) {
    const swell = at / length;
    tone({ note: 45 + swell * 10, to: 38, at, length: 70, volume: 0.3 + swell * 0.6 });
  }
}

/**
 * @param {keyof typeof EFFECTS} name
 * @param {number} [delay] Milliseconds.
 */
export function play(name, delay = 0) {
  for (const each of /** @type {Tone[]} */ (EFFECTS[name])) {
    tone({ ...each, at: delay + (each.at ?? 0) });
  }
}
