import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { loadMessages } from "../i18n";
import { updateSettings } from "../settings/store";
import { api, errorText } from "./http";

beforeAll(() => {
  updateSettings({ language: "fil" });
  return loadMessages();
});
afterEach(() => vi.unstubAllGlobals());

function told(answer: () => Promise<Response>): Promise<unknown> {
  vi.stubGlobal("fetch", answer);
  return api("GET", "/api/anything").catch(errorText);
}

const refusal = (reason: string) => async () =>
  Response.json({ reason, message: "In English.", details: {} }, { status: 400 });

test("a known reason is told in the player's language", async () => {
  expect(await told(refusal("no_such_table"))).toBe("Walang ganitong mesa.");
});

test("an unknown reason is told in the server's words", async () => {
  expect(await told(refusal("from_a_later_release"))).toBe("In English.");
});

test.each([
  [413, /^Masyado itong malaki/],
  [502, /^Hindi maabot ang server/],
  [500, /^Nagkaproblema/],
])("a %d page with no reason still gets a sentence", async (status, sentence) => {
  expect(await told(async () => new Response("<html>", { status }))).toMatch(sentence);
});

test("a server out of reach is named as the cause", async () => {
  expect(await told(() => Promise.reject(new TypeError()))).toMatch(/^Hindi maabot ang server/);
});
