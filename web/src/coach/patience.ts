import { ApiError } from "../app/http";

const PAUSE_MS = 1500;
const PASSING = ["coach_busy", "coach_warming"];

/** Repeats a request while the coach is busy or warming up, telling `onWait` why. */
export async function patiently<T>(
  request: () => Promise<T>,
  signal: AbortSignal,
  onWait: (why: ApiError) => void = () => {},
): Promise<T> {
  for (;;) {
    signal.throwIfAborted();
    try {
      const answer = await request();
      signal.throwIfAborted();
      return answer;
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError && PASSING.includes(error.reason)))
        throw error;
      onWait(error);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}
