import type { Route } from "../app/router";

export default [
  { path: "/review/:round", load: () => import("./review/ReviewPage") },
  { path: "/coach", load: () => import("./review/ProgressPage") },
  { path: "/puzzles", load: () => import("./puzzles/PuzzlesPage") },
  { path: "/puzzles/:id", load: () => import("./puzzles/PuzzlePage") },
] satisfies Route[];
