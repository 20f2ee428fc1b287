/** The parts that other features bring to the table. Each is fetched when it is first shown. */

import type { ComponentType } from "preact";
import type { TableInfo } from "../api/types";
import { lazy } from "../app/router";
import type { PanelProps, SlotProps } from "./slots";

const files = import.meta.glob<{ default: ComponentType<never> }>([
  "../friends/{Lobby,Reactions,TableInvite}.tsx",
  "../lesson/LessonGuide.tsx",
  "../coach/{CoachPanel,BlunderGuard,ReviewLink}.tsx",
  "../guide/GuideSheet.tsx",
  "../rules/RulesSheet.tsx",
]);

function part<Props extends object>(name: string): ComponentType<Props> {
  const load = files[`../${name}.tsx`];
  return load ? lazy(load as () => Promise<{ default: ComponentType<Props> }>) : () => null;
}

type RulesProps = { rules: TableInfo["rules"]; onClose(): void };

export const Lobby = part<SlotProps>("friends/Lobby");
export const Reactions = part<SlotProps>("friends/Reactions");
export const TableInvite = part<PanelProps>("friends/TableInvite");
export const FairBadge = lazy(() => import("../fair/FairBadge"));
export const LessonGuide = part<SlotProps>("lesson/LessonGuide");
export const CoachPanel = part<PanelProps>("coach/CoachPanel");
export const BlunderGuard = part<SlotProps>("coach/BlunderGuard");
export const ReviewLink = part<SlotProps>("coach/ReviewLink");
export const GuideSheet = part<RulesProps>("guide/GuideSheet");
export const RulesSheet = part<RulesProps>("rules/RulesSheet");
export const SettingsSheet = lazy(() => import("../settings/SettingsSheet"));
