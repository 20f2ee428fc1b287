import type { Route } from "../app/router";

export default [{ path: "/settings", load: () => import("./SettingsPage") }] satisfies Route[];
