export { Card, CardRow, SuitIcon } from "./Card";
export * from "./names";
