import { type Signal, signal } from "@preact/signals";

/**
 * A signal kept in this browser as `{version, data}` and shared between its tabs.
 *
 * `read` makes a valid value from whatever any release stored; it gets `undefined` when there is
 * nothing usable. Where storage is blocked or full, the value lasts until the page closes.
 */
export function stored<T>(
  name: string,
  version: number,
  read: (data: unknown, version: number) => T,
): Signal<T> {
  const key = `tongits.${name}`;
  const load = (): T => {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
      return read(saved.data, saved.version ?? version);
    } catch {
      return read(undefined, version);
    }
  };

  let saved = load();
  const value = signal(saved);
  value.subscribe((data) => {
    if (data === saved) return;
    saved = data;
    try {
      localStorage.setItem(key, JSON.stringify({ version, data }));
    } catch {
      // The game goes on without storage.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    saved = load();
    value.value = saved;
  });
  return value;
}

/** A stored object's fields, or none if it is not an object. */
export function fieldsOf(data: unknown): Record<string, unknown> {
  return typeof data === "object" && data !== null ? { ...data } : {};
}

export function oneOf<T>(allowed: readonly T[], value: unknown, otherwise: T): T {
  return allowed.find((candidate) => candidate === value) ?? otherwise;
}
