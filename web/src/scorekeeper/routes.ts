import type { Route } from "../app/router";

export default [
  { path: "/score", load: () => import("./StartPage") },
  { path: "/score/:id", load: () => import("./SheetPage") },
] satisfies Route[];
