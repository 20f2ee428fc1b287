import { expect, test } from "vitest";
import { seasonalTheme } from "./calendar";

test.each([
  ["2026-01-01T00:00+08:00", "pasko"],
  ["2026-01-06T23:59+08:00", "pasko"],
  ["2026-01-07T00:00+08:00", "fiesta"],
  ["2026-02-14T12:00+08:00", "jeepney"],
  ["2026-03-10T12:00+08:00", "dagat"],
  ["2026-05-15T12:00+08:00", "fiesta"],
  ["2026-06-12T12:00+08:00", "jeepney"],
  ["2026-08-31T23:59+08:00", "sarisari"],
  ["2026-08-31T09:00-07:00", "pasko"],
  ["2026-12-31T23:59+08:00", "pasko"],
])("at %s the theme is %s", (moment, theme) => {
  expect(seasonalTheme(new Date(moment))).toBe(theme);
});

test.each([
  ["2024-03-24", "2024-03-31"],
  ["2026-03-29", "2026-04-05"],
  ["2027-03-21", "2027-03-28"],
  ["2038-04-18", "2038-04-25"],
])("Holy Week is Classic from Palm Sunday %s until Easter %s", (palmSunday, easter) => {
  const around = (day: string) =>
    [-1, 0].map((shift) => seasonalTheme(new Date(Date.parse(`${day}T00:00+08:00`) + shift)));
  expect(around(palmSunday)).toEqual(["dagat", "classic"]);
  expect(around(easter)).toEqual(["classic", "dagat"]);
});
