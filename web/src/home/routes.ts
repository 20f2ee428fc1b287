import type { Route } from "../app/router";

export default [{ path: "/", load: () => import("./Home") }] satisfies Route[];
