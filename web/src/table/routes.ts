import type { Route } from "../app/router";

export default [{ path: "/t/:id", load: () => import("./TableScreen") }] satisfies Route[];
