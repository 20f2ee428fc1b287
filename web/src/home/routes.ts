import type { Route } from "../app/router";
import Home from "./Home";

// Part of the first download, which saves a slow line two round trips.
export default [{ path: "/", load: async () => ({ default: Home }) }] satisfies Route[];
