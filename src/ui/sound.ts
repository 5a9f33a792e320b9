import { afterFrame } from './after-frame.ts';
import type { Preferences } from './preferences.ts';

/** Semitones above middle C, start and length in seconds, loudness, and how far the pitch glides. */
type Tone = readonly [pitch: number, start: number, length: number, gain: number, glide?: number];

const CUES = {
  select: [[19, 0, 0.07, 0.1]],
  pop: [
    [12, 0, 0.16, 0.2, 5],
    [24, 0.02, 0.12, 0.06],
  ],
  match: [
    [12, 0, 0.18, 0.15],
    [19, 0.07, 0.3, 0.14],
  ],
  slide: [[-5, 0, 0.11, 0.14, 4]],
  place: [
    [-8, 0, 0.08, 0.3, -5],
    [11, 0, 0.03, 0.08],
  ],
  refuse: [
    [-7, 0, 0.1, 0.16],
    [-10, 0.1, 0.16, 0.16],
  ],
  sparkle: [
    [24, 0, 0.2, 0.08],
    [28, 0.05, 0.2, 0.08],
    [31, 0.1, 0.35, 0.08],
  ],
  zap: [[26, 0, 0.28, 0.12, -22]],
  blast: [
    [-10, 0, 0.42, 0.4, -18],
    [2, 0, 0.2, 0.14, -14],
  ],
  win: [
    [12, 0, 0.3, 0.16],
    [16, 0.11, 0.3, 0.16],
    [19, 0.22, 0.3, 0.16],
    [24, 0.33, 0.9, 0.16],
    [16, 0.33, 0.9, 0.08],
  ],
  over: [
    [7, 0, 0.3, 0.14],
    [4, 0.18, 0.3, 0.14],
    [0, 0.36, 0.7, 0.14],
  ],
} satisfies Record<string, Tone[]>;

export type Cue = keyof typeof CUES;

const BUZZES: Partial<Record<Cue, number[]>> = {
  pop: [8],
  match: [8],
  place: [10],
  refuse: [15, 40, 15],
  blast: [30],
  win: [20, 50, 20, 50, 40],
};

/** Rising steps follow a pentatonic scale, so any run of them is in tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const MIDDLE_C = 261.63;
const SLEEP_AFTER_MS = 2500;

let audio: AudioContext | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

function playTone(context: AudioContext, [pitch, start, length, gain, glide = 0]: Tone, raise: number): void {
  const hertz = (semitones: number): number => MIDDLE_C * 2 ** ((semitones + raise) / 12);
  const at = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { type: pitch < 5 ? 'triangle' : 'sine' });
  oscillator.frequency.setValueAtTime(hertz(pitch), at).exponentialRampToValueAtTime(hertz(pitch + glide), at + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + 0.006)
    .exponentialRampToValueAtTime(0.001, at + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(at);
  oscillator.stop(at + length);
}

const isAudible = ({ soundOn }: Preferences): boolean => soundOn.peek() && 'AudioContext' in window;

/** Opens the audio device, asleep. That can take a tenth of a second, which is best not spent on a move. */
export function prepareSound(preferences: Preferences): void {
  if (audio || !isAudible(preferences)) return;
  audio = new AudioContext();
  audio.suspend().catch(() => undefined);
}

function sound(name: Cue, step: number): void {
  audio ??= new AudioContext();
  const context = audio;
  context.resume().catch(() => undefined);
  for (const tone of CUES[name] as Tone[]) playTone(context, tone, SCALE[Math.min(step, SCALE.length - 1)]);
  // A running audio context costs CPU even in silence.
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend(), SLEEP_AFTER_MS);
}

export function playCue(preferences: Preferences, name: Cue, step: number): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const buzz = BUZZES[name];
  if (buzz && preferences.vibrationOn.peek()) navigator.vibrate?.(buzz);
  if (isAudible(preferences)) afterFrame(() => sound(name, step));
}
