import type { LengthInfo, NewTable } from "../api/types";
import { fieldsOf, stored } from "../app/storage";

export const PRESETS = ["standard", "barkada", "classic", "casual"] as const;
export const LIMITS = { stake: 1000, rounds: 1000, chips: 10_000_000 };

/** What is chosen before a match. */
export interface Setup {
  /** A preset's name, or the id of saved house rules. */
  ruleset: string;
  stake: number;
  length: LengthInfo;
}

export function wholeNumber(value: unknown, most: number): number | null {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= most;
  return fits ? value : null;
}

export function readSetup(data: unknown): Setup {
  const saved = fieldsOf(data);
  const length = fieldsOf(saved.length);
  const rounds = wholeNumber(length.rounds, LIMITS.rounds);
  return {
    ruleset: typeof saved.ruleset === "string" ? saved.ruleset : "standard",
    stake: wholeNumber(saved.stake, LIMITS.stake) ?? 1,
    length: { rounds, chips: rounds ? null : wholeNumber(length.chips, LIMITS.chips) },
  };
}

/** The last choices, which the next match starts from. */
export const setup = stored("setup", 1, readSetup);

/** The rules to send to the server. House rules that were deleted since give way to Standard. */
export function rulesOf({ ruleset, stake }: Setup): NonNullable<NewTable["rules"]> {
  const preset = PRESETS.find((name) => name === ruleset) ?? "standard";
  return { preset, stake };
}
