import { expect, test } from "vitest";
import { readSetup, rulesOf } from "./setup";
import version1 from "./setup-v1.fixture.json";

test("choices saved in version 1 still open", () => {
  expect(readSetup(version1.data)).toEqual(version1.data);
});

test.each([0, -1, 1.5, 1001, "5", null])("a stored stake of %j opens as 1", (stake) => {
  expect(readSetup({ ...version1.data, stake })).toEqual({ ...version1.data, stake: 1 });
});

test("house rules that no longer exist give way to Standard", () => {
  expect(rulesOf(readSetup({ ruleset: "gone", stake: 5 }))).toEqual({
    preset: "standard",
    stake: 5,
  });
});
