import { Sheet } from "../ui";
import { SettingsForm, type SoloMatch } from "./SettingsForm";
import { t } from "./text";

export default function SettingsSheet({ solo, onClose }: { solo?: SoloMatch; onClose(): void }) {
  return (
    <Sheet title={t("title")} onClose={onClose} class="settings">
      <SettingsForm atTable solo={solo} />
    </Sheet>
  );
}
