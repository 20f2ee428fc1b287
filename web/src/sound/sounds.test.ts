import { expect, test, vi } from "vitest";

// ZzFX opens an audio context as it loads; making samples does not use it.
vi.stubGlobal("AudioContext", class {});
const { mix, SOUNDS } = await import("./sounds");
const { ZZFX } = await import("zzfx");

test.each(Object.entries(SOUNDS))("%s is audible, short and does not clip", (_, strikes) => {
  const samples = mix(strikes);
  const peak = ZZFX.volume * samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(1);
  expect(samples.length / ZZFX.sampleRate).toBeLessThan(2);
});
