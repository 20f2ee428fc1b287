import { parse, type Token } from "@messageformat/parser";
import { describe, expect, test } from "vitest";
import { browserLanguage, LANGUAGES } from "./languages";

const files = import.meta.glob<Record<string, string>>("../*/messages/*.json", {
  eager: true,
  import: "default",
});
const features = [...new Set(Object.keys(files).map((path) => path.split("/")[1]))];

function placeholders(tokens: Token[]): string[] {
  return tokens.flatMap((token) => {
    if (!("arg" in token)) return [];
    const cases = "cases" in token ? token.cases : [];
    return [token.arg, ...cases.flatMap((branch) => placeholders(branch.tokens))];
  });
}

/** Each key with the placeholders that its message uses. */
function outline(catalogue: Record<string, string> = {}) {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [
      key,
      [...new Set(placeholders(parse(text)))].sort(),
    ]),
  );
}

describe.each(features)("the %s catalogue", (feature) => {
  const english = files[`../${feature}/messages/en.json`];

  test.each(Object.keys(LANGUAGES))("has the English keys and placeholders in %s", (language) => {
    const catalogue = files[`../${feature}/messages/${language}.json`];
    expect(catalogue).toBeDefined();
    expect(outline(catalogue)).toEqual(outline(english));
    expect(Object.values(catalogue ?? {})).not.toContain("");
  });
});

test.each([
  [["fil-PH", "en"], "fil"],
  [["TL"], "fil"],
  [["en-PH", "fil"], "en"],
  [["ceb", "fil"], "fil"],
  [["fi"], "en"],
  [[], "en"],
])("a browser that prefers %j gets %s", (preferred, expected) => {
  expect(browserLanguage(preferred)).toBe(expected);
});
