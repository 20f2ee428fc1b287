import { Button, Page } from "../ui";
import { CodeForm } from "./CodeForm";
import { t } from "./text";

export default function Join() {
  return (
    <Page title={t("title")}>
      <CodeForm />
      <Button href="/friends" icon="plus">
        {t("host.title")}
      </Button>
    </Page>
  );
}
