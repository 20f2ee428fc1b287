import type { Route } from "../app/router";
import TableScreen from "./TableScreen";

// Part of the first download, so that Play deals at once.
export default [{ path: "/t/:id", load: async () => ({ default: TableScreen }) }] satisfies Route[];
