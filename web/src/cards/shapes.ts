import type { Rank, Suit } from "./names";

/** Each suit on a 100-unit square about the origin. */
export const PIPS: Record<Suit, string> = {
  C: "M0-48a22 22 0 0 1 18 35a22 22 0 1 1-13 32q2 20 14 29h-38q12-9 14-29a22 22 0 1 1-13-32a22 22 0 0 1 18-35z",
  D: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50z",
  H: "M0 47C-14 24-47 5-47-21C-47-50-8-54 0-23C8-54 47-50 47-21C47 5 14 24 0 47z",
  S: "M0-50C12-28 45-12 45 12C45 35 14 39 4 20Q6 39 18 48H-18Q-6 39-4 20C-14 39-45 35-45 12C-45-12-12-28 0-50z",
};

type Spot = readonly [x: number, y: number];

const pairs = (...rows: number[]) =>
  rows.flatMap((y): Spot[] => [
    [39, y],
    [61, y],
  ]);
const middle = (...rows: number[]) => rows.map((y): Spot => [50, y]);

/** Where a number card's pips lie on its 100 by 140 face. */
export const LAYOUTS: Partial<Record<Rank, Spot[]>> = {
  2: middle(36, 104),
  3: middle(32, 70, 108),
  4: pairs(26, 114),
  5: [...pairs(26, 114), ...middle(70)],
  6: pairs(26, 70, 114),
  7: [...pairs(28, 70, 112), ...middle(49)],
  8: [...pairs(28, 70, 112), ...middle(49, 91)],
  9: [...pairs(22, 53, 87, 118), ...middle(70)],
  10: [...pairs(20, 56, 84, 120), ...middle(38, 102)],
};
