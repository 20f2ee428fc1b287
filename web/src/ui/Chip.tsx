import { common } from "../app/text";
import { formatNumber, formatSigned } from "../i18n";

const COLOURS = { red: "#d22b3a", blue: "#1f62c9", gold: "#e09a12", green: "#15894b" };

/** One play chip, as decoration. */
export function Chip({
  size = 18,
  colour = "red",
}: {
  size?: number;
  colour?: keyof typeof COLOURS;
}) {
  return (
    <svg class="chip" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <circle cx="12" cy="12" r="11.5" fill={COLOURS[colour]} stroke="#0006" />
      <g fill="none" stroke="#fff8e7">
        <circle
          cx="12"
          cy="12"
          r="9.3"
          stroke-width="3.4"
          pathLength={16}
          stroke-dasharray="0.8 1.2"
        />
        <circle cx="12" cy="12" r="5.4" />
      </g>
    </svg>
  );
}

/** An amount beside a chip, read out as "4 chips". A signed one is coloured as a gain or a loss. */
export function Chips({
  amount,
  signed,
  short,
  size,
}: {
  amount: number;
  signed?: boolean;
  /** Writes 250,000 as 250K. */
  short?: boolean;
  size?: number;
}) {
  const notation = short && Math.abs(amount) >= 100_000 ? "compact" : undefined;
  const tone = !signed || amount === 0 ? "" : amount > 0 ? "good" : "bad";
  return (
    <span class={`chips ${tone}`}>
      <Chip size={size} />
      {signed
        ? formatSigned(amount, 2)
        : formatNumber(amount, { notation, maximumFractionDigits: notation ? 1 : 2 })}
      <span class="sr-only"> {common("chipsUnit", { count: Math.abs(amount) })}</span>
    </span>
  );
}
