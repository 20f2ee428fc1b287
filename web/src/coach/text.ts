import { formatNumber, messages } from "../i18n";
import type en from "./messages/en.json";

export const t = messages<typeof en>("coach");

export const percent = (share: number) => formatNumber(share, { style: "percent" });

/** A chance that is not certain never rounds to 0% or 100%. */
export const chance = (win: number) =>
  percent(win === 0 || win === 1 ? win : Math.min(0.99, Math.max(0.01, win)));

/** An estimate in chips, with no more digits than it deserves. */
export const roughly = (chips: number) =>
  formatNumber(
    chips,
    chips < 0.1
      ? { maximumSignificantDigits: 1 }
      : { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  );
