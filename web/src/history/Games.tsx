import "./history.css";
import { useRef, useState } from "preact/hooks";
import { lazy, navigate, type ScreenProps } from "../app/router";
import { Button, Choice, Page } from "../ui";
import { Matches } from "./Matches";
import { Statistics } from "./Statistics";
import { t } from "./text";

const OpenedReplay = lazy(() => import("./OpenedReplay"));

export default function Games({ query }: ScreenProps) {
  const [file, setFile] = useState<File | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  if (file) return <OpenedReplay file={file} onClose={() => setFile(null)} />;
  const tab = query.show === "statistics" ? "statistics" : "matches";
  return (
    <Page title={t("title")}>
      <Choice
        label={t("title")}
        hideLabel
        value={tab}
        options={(["matches", "statistics"] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(show) => navigate(`/games?show=${show}`, { replace: true })}
      />
      {tab === "statistics" ? <Statistics /> : <Matches />}
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {t("open")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => setFile(event.currentTarget.files?.[0] ?? null)}
      />
    </Page>
  );
}
