import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../app/http";
import { patiently } from "./patience";
import { chance } from "./text";

const refusal = (reason: string) => new ApiError(503, { reason, message: reason });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a coach who is warming up or busy is asked again until he answers", async () => {
  const request = vi
    .fn()
    .mockRejectedValueOnce(refusal("coach_warming"))
    .mockRejectedValueOnce(refusal("coach_busy"))
    .mockResolvedValue("discard KD");
  const waits: string[] = [];
  const answer = patiently(request, new AbortController().signal, (why) => waits.push(why.reason));
  await vi.runAllTimersAsync();
  expect(await answer).toBe("discard KD");
  expect(waits).toEqual(["coach_warming", "coach_busy"]);
});

test("any other refusal is final", async () => {
  const request = vi.fn().mockRejectedValue(refusal("coach_missing"));
  await expect(patiently(request, new AbortController().signal)).rejects.toThrow("coach_missing");
  expect(request).toHaveBeenCalledOnce();
});

test("a question that is withdrawn is not asked again", async () => {
  const asking = new AbortController();
  const request = vi.fn().mockRejectedValue(refusal("coach_busy"));
  const answer = patiently(request, asking.signal, () => asking.abort()).catch(() => "withdrawn");
  await vi.runAllTimersAsync();
  expect(await answer).toBe("withdrawn");
  expect(request).toHaveBeenCalledOnce();
});

test("only a certainty is shown as 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(chance)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});
