import type { Route } from "../app/router";

export default [{ path: "/lesson", load: () => import("./Lesson") }] satisfies Route[];
