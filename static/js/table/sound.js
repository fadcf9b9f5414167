// The table's sounds, made from plain tones.

import { makeSwitch } from "./switches.js";

const run = (pitches, gap, length = gap * 1.4) =>
  pitches.map((pitch, index) => [index * gap, length, pitch, pitch]);

/** Each is a wave, and its notes: [start, length, first pitch, last pitch], in seconds and hertz. */
const SOUNDS = {
  roll: ["square", run([190, 150, 230, 170, 210, 140], 0.065, 0.025)],
  hop: ["sine", [[0, 0.08, 420, 640]]],
  climb: ["triangle", run([392, 440, 494, 587, 659, 784], 0.09)],
  slide: ["triangle", [[0, 0.7, 760, 130]]],
  capture: [
    "sawtooth",
    [
      [0, 0.1, 520, 180],
      [0.12, 0.3, 260, 70],
    ],
  ],
  appear: ["triangle", [[0.12, 0.07, 330, 180]]],
  fall: ["triangle", [[0, 0.09, 260, 130]]],
  turn: ["sine", [[0.1, 0.06, 700, 900]]],
  leave: ["triangle", [[0, 0.25, 620, 160]]],
  again: ["sine", run([784, 1047], 0.1)],
  stuck: ["triangle", run([247, 196], 0.16)],
  win: ["triangle", [...run([523, 659, 784, 1047, 784], 0.13), [0.65, 0.7, 1047, 1047]]],
};

let context = null;
let output = null;
const isOn = makeSwitch("sound", (on) => {
  wake();
  if (on) sound("hop");
  else hush();
});

/** Browsers allow sound only after a tap or a key. */
function wake() {
  if (!isOn() || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume();
}

/** Drop the sounds that are still to come. */
export function hush() {
  output?.disconnect();
  output = null;
}

export function sound(name, milliseconds = 0) {
  if (!context || !isOn()) return;
  if (!output) {
    output = new GainNode(context);
    output.connect(context.destination);
  }
  const [type, notes] = SOUNDS[name] ?? SOUNDS.hop;
  for (const [offset, length, from, to] of notes) {
    const start = context.currentTime + milliseconds / 1000 + offset;
    const tone = new OscillatorNode(context, { type });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.01, start + length);
    tone.connect(volume).connect(output);
    tone.start(start);
    tone.stop(start + length);
  }
}

document.addEventListener("click", wake, true);
document.addEventListener("keydown", wake, true);
