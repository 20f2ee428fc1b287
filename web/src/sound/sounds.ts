import { ZZFX } from "zzfx";

/** One strike within a sound. Times are in seconds. */
interface Strike {
  at: number;
  volume: number;
  hertz: number;
  attack?: number;
  release: number;
  shape?: number;
  slide?: number;
  /** Above zero, a high-pass at that frequency; below, a low-pass. */
  filter?: number;
}

const TRIANGLE = 1;
const NOISE = 4;

/** Card against felt. */
const swish = (at: number, release = 0.07, filter = 1100): Strike[] => [
  { at, volume: 1.6, hertz: 900, attack: 0.012, release, shape: NOISE, filter },
];

const slap = (at: number): Strike[] => [
  { at, volume: 2.4, hertz: 700, release: 0.035, shape: NOISE, filter: -1400 },
  { at, volume: 2.6, hertz: 150, release: 0.06, slide: -1 },
];

const clink = (at: number, hertz: number): Strike[] => [
  { at, volume: 1.3, hertz, release: 0.04 },
  { at, volume: 0.8, hertz: hertz * 1.53, release: 0.025 },
];

/** A small bossed gong, as in a kulintang: a note, in semitones from C5, and one clashing overtone. */
function gong(at: number, semitones: number, release = 0.3): Strike[] {
  const hertz = 523.25 * 2 ** (semitones / 12);
  return [
    { at, volume: 2, hertz, attack: 0.004, release },
    { at, volume: 0.5, hertz: hertz * 2.76, release: release / 3 },
  ];
}

const tune = (notes: number[], beat: number): Strike[] =>
  notes.flatMap((note, index) => gong(index * beat, note, index === notes.length - 1 ? 0.6 : 0.2));

const drum = (at: number): Strike[] => [
  { at, volume: 4, hertz: 170, release: 0.18, shape: TRIANGLE, slide: -0.8 },
];

const repeat = (count: number, strike: (index: number) => Strike[]) =>
  Array.from({ length: count }, (_, index) => strike(index)).flat();

export const SOUNDS = {
  select: [{ at: 0, volume: 1, hertz: 1100, release: 0.02 }],
  deal: repeat(10, (index) => swish(index * 0.065, 0.035, 1000 + 90 * (index % 3))),
  take: swish(0),
  discard: slap(0),
  meld: [...repeat(3, (index) => slap(index * 0.06)), ...gong(0.16, 7, 0.2)],
  sapaw: [...slap(0), ...gong(0.04, 12, 0.15)],
  chips: repeat(6, (index) => clink(index * 0.055, 2300 + 170 * ((index * 2) % 5))),
  turn: [...gong(0, 4, 0.15), ...gong(0.1, 9)],
  call: [...gong(0, -12, 0.9), ...gong(0, -5, 0.7), ...drum(0)],
  fight: [...drum(0), ...drum(0.13), ...drum(0.26), ...gong(0.26, -3, 0.5)],
  fold: swish(0, 0.2, -700),
  stock: tune([7, 2, 7], 0.16),
  tongits: [...tune([0, 4, 7, 9, 12, 9, 12, 16, 19], 0.095), ...drum(0), ...drum(0.76)],
  win: tune([0, 4, 7, 12], 0.11),
  lose: tune([2, -1, -5], 0.18),
  sunog: [
    { at: 0, volume: 2, hertz: 600, attack: 0.12, release: 0.7, shape: NOISE, filter: -900 },
    ...repeat(6, (index) => swish(0.1 + index ** 1.4 * 0.06, 0.01, 2000)),
  ],
  reaction: [{ at: 0, volume: 1.5, hertz: 500, release: 0.08, slide: 12 }],
  error: [0, 0.11].map((at) => ({ at, volume: 2, hertz: 190, release: 0.08, shape: TRIANGLE })),
} satisfies Record<string, Strike[]>;

function samplesOf(strike: Strike): number[] {
  const { volume, hertz, attack, release, shape, slide, filter } = strike;
  // ZzFX takes 21 positional parameters, of which the filter is the last.
  const parameters = [volume, 0, hertz, attack, 0, release, shape, 1, slide];
  parameters[20] = filter;
  return ZZFX.buildSamples(...parameters);
}

export function mix(strikes: Strike[]): Float32Array {
  const parts = strikes.map((strike) => ({
    start: Math.round(strike.at * ZZFX.sampleRate),
    samples: samplesOf(strike),
  }));
  const mixed = new Float32Array(Math.max(...parts.map((p) => p.start + p.samples.length)));
  for (const { start, samples } of parts) {
    samples.forEach((sample, index) => {
      mixed[start + index] = (mixed[start + index] ?? 0) + sample;
    });
  }
  return mixed;
}
