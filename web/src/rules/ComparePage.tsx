import { Page } from "../ui";
import { Comparison } from "./Comparison";
import { t } from "./text";

export default function ComparePage() {
  return (
    <Page title={t("compare.title")} back="/rules">
      <section class="panel stack">
        <h2 class="sr-only">{t("picker.presets")}</h2>
        <p>{t("noStandard")}</p>
        <Comparison />
      </section>
    </Page>
  );
}
