import type { Route } from "../app/router";

export default [{ path: "/guide", load: () => import("./GuidePage") }] satisfies Route[];
