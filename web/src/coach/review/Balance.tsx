import type { ComponentChildren } from "preact";
import type { HabitCost, RoundBalance } from "../../api/types";
import { AverageChips } from "../Plays";
import { t } from "../text";

/** Where the chips came from, each part a bar on either side of zero. */
export function Balance({ balance }: { balance: RoundBalance }) {
  const rows = [
    ["balance.skill", balance.skill, ""],
    ["balance.luck", balance.luck, ""],
    ["luck.deal", balance.deal, "is-part"],
    ["luck.draws", balance.draws, "is-part"],
    ["luck.others", balance.others, "is-part"],
    ["balance.pot", balance.pot, ""],
    ["luck.result", balance.chips, "is-total"],
  ] as const;
  const longest = Math.max(1, ...rows.map(([, chips]) => Math.abs(chips)));
  return (
    <section class="panel stack">
      <h2>{t("luck.title")}</h2>
      <dl class="balance">
        {rows
          .filter(([name, chips]) => name !== "balance.pot" || chips !== 0)
          .map(([name, chips, kind]) => (
            <div key={name} class={kind} data-part={name}>
              <dt>{t(name)}</dt>
              <dd>
                <span class="balance-bar">
                  <span
                    class={chips < 0 ? "bad" : "good"}
                    style={{ width: `${(50 * Math.abs(chips)) / longest}%` }}
                  />
                </span>
                <AverageChips amount={chips} />
              </dd>
            </div>
          ))}
      </dl>
      <p class="muted">{t("luck.note")}</p>
    </section>
  );
}

export function HabitNote(props: { habit: HabitCost["habit"]; children?: ComponentChildren }) {
  return (
    <section class="panel habit">
      <h2 class="coach-label">{t("habit")}</h2>
      <p class="coach-headline">{t(`habit.${props.habit}`)}</p>
      <p>{t(`tip.${props.habit}`)}</p>
      {props.children}
    </section>
  );
}
