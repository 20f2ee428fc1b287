import type { Route } from "../app/router";

export default [
  { path: "/rules", load: () => import("./RulesPage") },
  { path: "/rules/compare", load: () => import("./ComparePage") },
  { path: "/rules/edit", load: () => import("./Editor") },
] satisfies Route[];
