import type { ScreenProps } from "../app/router";
import { Page } from "../ui";
import { Comparison } from "./Comparison";
import { rulesPath } from "./rulebook";
import { t } from "./text";

export default function ComparePage({ query }: ScreenProps) {
  return (
    <Page title={t("compare.title")} back={rulesPath("/rules", query.rules, query.name)}>
      <section class="panel stack">
        <h2 class="sr-only">{t("picker.presets")}</h2>
        <p>{t("noStandard")}</p>
        <Comparison />
      </section>
    </Page>
  );
}
