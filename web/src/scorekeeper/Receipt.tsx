import type { ComponentChildren } from "preact";
import type { PaymentInfo, ScoredRound } from "../api/types";
import { formatList, formatNumber } from "../i18n";
import { Chips } from "../ui";
import { t } from "./text";

interface ReceiptProps {
  round: ScoredRound;
  names: string[];
}

export function headline({ round, names }: ReceiptProps): string {
  return round.winner === null ? t("nobodyWins") : t("wins", { name: names[round.winner] });
}

function why({ round, names }: ReceiptProps): string {
  const count = round.points[round.winner ?? 0];
  const named = (seats: number[]) => formatList(seats.map((seat) => names[seat] ?? ""));
  return [
    round.tied.length > 0 && t("tied", { names: named(round.tied), count }),
    // Points are not asked when only one player opened.
    t(round.verdict === "lowest" && count === null ? "why.only" : `why.${round.verdict}`, {
      count,
    }),
    round.burned.length > 0 && t("burned", { names: named(round.burned) }),
  ]
    .filter(Boolean)
    .join(" ");
}

function itemText({ item, count, chips }: PaymentInfo): string {
  return `${t("item", { item })}${count > 1 ? ` ×${count}` : ""}: ${formatNumber(chips)}`;
}

export function Due(props: { text: string; chips: number; children?: ComponentChildren }) {
  return (
    <li>
      <span>
        <strong>{props.text}</strong> {props.children}
      </span>
      <Chips amount={props.chips} />
    </li>
  );
}

/** Who won a round and why, and every chip that changes hands. */
export function Receipt(props: ReceiptProps) {
  const { payments, winner } = props.round;
  const { names } = props;
  const payee = names[winner ?? 0];
  const ante = payments.find(({ item }) => item === "ante");
  const pot = payments.find(({ item }) => item === "pot");
  return (
    <div class="score-receipt">
      <h3>{headline(props)}</h3>
      <p>{why(props)}</p>
      <ul class="score-dues">
        {names.map((payer, seat) => {
          const items = payments.filter((each) => each.payer === seat && each.payee !== null);
          const chips = items.reduce((sum, each) => sum + each.chips, 0);
          return (
            chips > 0 && (
              <Due key={seat} text={t("pays", { payer, payee })} chips={chips}>
                <span class="muted">{items.map(itemText).join(" · ")}</span>
              </Due>
            )
          );
        })}
        {ante && <Due text={t("antes")} chips={ante.chips} />}
        {pot && <Due text={t("takesPot", { name: payee })} chips={pot.chips} />}
      </ul>
    </div>
  );
}
