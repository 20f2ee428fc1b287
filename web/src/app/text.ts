import { messages } from "../i18n";
import type en from "./messages/en.json";

/** Words that every screen shares. */
export const common = messages<typeof en>("app");
