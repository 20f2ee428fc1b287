import "./tokens.css";
import "./base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadMessages, locale } from "../i18n";
import { pace, settings } from "../settings/store";
import { followTheme } from "../themes";
import { showError } from "../ui/toast";
import { App } from "./App";

const root = document.documentElement;

followTheme();
effect(() => {
  root.lang = locale.value;
  root.toggleAttribute("data-four-colour", settings.value.fourColour);
  root.style.setProperty("--pace", String(pace.value));
});

loadMessages().then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
  settings.subscribe(() => loadMessages().catch(showError));
});
