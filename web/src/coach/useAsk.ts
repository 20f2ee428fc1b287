import { useEffect, useState } from "preact/hooks";
import { patiently } from "./patience";

export interface Asked<T> {
  data?: T;
  error?: unknown;
  /** Why the answer is taking a while. */
  delay?: unknown;
  retry(): void;
}

/** The answer to the question that `key` names, never to an earlier one. Null asks nothing. */
export function useAsk<T>(key: string | null, request: () => Promise<T>): Asked<T> {
  const [attempt, setAttempt] = useState(0);
  const name = key === null ? null : `${attempt} ${key}`;
  const [state, setState] = useState<Partial<Asked<T>> & { name?: string }>({});
  useEffect(() => {
    if (name === null) return;
    const asking = new AbortController();
    patiently(request, asking.signal, (delay) => setState({ name, delay })).then(
      (data) => setState({ name, data }),
      (error) => asking.signal.aborted || setState({ name, error }),
    );
    return () => asking.abort();
  }, [name]);
  return { ...(state.name === name && state), retry: () => setAttempt(attempt + 1) };
}
