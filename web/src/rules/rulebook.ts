import { useRef } from "preact/hooks";
import type { Rulebook } from "../api/types";
import { type Fetched, useFetch } from "../app/useFetch";
import { type RuleValues, rulesCode } from "./saved";

/** Gets `path`, and keeps showing the last answer while the next is on its way. */
export function useLatest<T>(path: string): Fetched<T> & { fresh: boolean } {
  const fetched = useFetch<T>(path);
  const last = useRef<T | undefined>(undefined);
  if (fetched.data || fetched.error) last.current = fetched.data;
  return { ...fetched, data: last.current, fresh: fetched.data !== undefined };
}

/** The server's account of some rules, given as values or as a link's code. */
export function useRulebook(rules: RuleValues | string) {
  const code = typeof rules === "string" ? rules : rulesCode(rules);
  return useLatest<Rulebook>(`/api/rules?${new URLSearchParams({ rules: code })}`);
}

/** The short form that pickers and saved rulesets use. */
export function presetAndChanges(book: Rulebook): RuleValues {
  return { preset: book.rules.preset ?? "standard", ...book.changes };
}

/** The address of a rules screen. `id` is the saved ruleset that an edit replaces. */
export function rulesPath(screen: `/rules${string}`, code = "", name = "", id = "") {
  const query = Object.entries({ rules: code, name, id }).filter(([, value]) => value);
  return `${screen}?${new URLSearchParams(query)}`;
}
