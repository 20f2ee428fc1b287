import { CardRow } from "../cards";
import { Page } from "../ui";
import { t } from "./text";

export default function Home() {
  return (
    <Page title={t("play")}>
      <CardRow cards={["10H", "JC", "QD", "KS", null]} />
    </Page>
  );
}
