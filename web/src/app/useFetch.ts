import { useEffect, useState } from "preact/hooks";
import { api } from "./http";

export interface Fetched<T> {
  data?: T;
  error?: unknown;
  reload(): void;
}

/** Gets `path` as JSON, again whenever it changes. A null path gets nothing. */
export function useFetch<T>(path: string | null): Fetched<T> {
  const [answer, setAnswer] = useState<{ path?: string; data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (path === null) return;
    let current = true;
    api<T>("GET", path).then(
      (data) => current && setAnswer({ path, data }),
      (error) => current && setAnswer({ path, error }),
    );
    return () => {
      current = false;
    };
  }, [path, attempt]);
  return { ...(answer.path === path && answer), reload: () => setAttempt((count) => count + 1) };
}
