import { ZZFX } from "zzfx";
import { mix, SOUNDS } from "./sounds";

export type SoundName = keyof typeof SOUNDS;

const built = new Map<SoundName, Float32Array>();

export function play(name: SoundName): void {
  const samples = built.get(name) ?? mix(SOUNDS[name]);
  built.set(name, samples);
  // Phones suspend audio while the page is in the background.
  if (ZZFX.audioContext.state !== "running") ZZFX.audioContext.resume().catch(() => {});
  ZZFX.playSamples([samples]);
}
