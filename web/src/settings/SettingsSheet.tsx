import { Sheet } from "../ui";
import { SettingsForm } from "./SettingsForm";
import { t } from "./text";

export default function SettingsSheet({ onClose }: { onClose(): void }) {
  return (
    <Sheet title={t("title")} onClose={onClose} class="settings">
      <SettingsForm atTable />
    </Sheet>
  );
}
