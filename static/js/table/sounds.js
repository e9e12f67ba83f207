// Quiet sounds, made on the spot.

/** @import { Page } from "./page.js" */

/** Browsers allow one only after a gesture, so it is made on first use. @type {AudioContext} */
let shared;

/** @param {Page} page */
export function bindSounds({ session, settings }) {
  let soundedDepth = session.layout().depth;

  session.on("show", ({ depth }) => {
    if (depth !== soundedDepth && settings.sounds) card((shared ??= new AudioContext()));
    soundedDepth = depth;
  });
  session.on("play", (_, __, { ending }) => {
    if (ending === "won" && settings.sounds) win((shared ??= new AudioContext()));
  });
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or a filter behind it
 * @param {{ volume: number, seconds: number, delay?: number }} shape
 */
function sound(source, output, { volume, seconds, delay = 0 }) {
  const audio = /** @type {AudioContext} */ (source.context);
  void audio.resume();
  const start = audio.currentTime + delay;
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + seconds);
  output.connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * A card put down on felt.
 * @param {AudioContext} audio
 */
function card(audio) {
  const buffer = new AudioBuffer({ length: audio.sampleRate / 10, sampleRate: audio.sampleRate });
  const noise = buffer.getChannelData(0);
  for (let i = 0; i < noise.length; i++) noise[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400 });
  sound(source, source.connect(filter), { volume: 0.16, seconds: 0.09 });
}

/** @param {AudioContext} audio */
function win(audio) {
  [523, 659, 784, 1047].forEach((frequency, i) => {
    const note = new OscillatorNode(audio, { frequency });
    sound(note, note, { volume: 0.06, seconds: 0.9, delay: 0.13 * i });
  });
}
