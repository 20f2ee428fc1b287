declare module "zzfx" {
  export const ZZFX: {
    sampleRate: number;
    volume: number;
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: ArrayLike<number>[], volume?: number, rate?: number): unknown;
  };
}
