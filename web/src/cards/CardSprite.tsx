import { RANKS, SUITS, type Suit } from "./names";

/** Each suit on a 100-unit square about the origin. */
const PIPS: Record<Suit, string> = {
  C: "M0-48a22 22 0 0 1 18 35a22 22 0 1 1-13 32q2 20 14 29h-38q12-9 14-29a22 22 0 1 1-13-32a22 22 0 0 1 18-35z",
  D: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50z",
  H: "M0 47C-14 24-47 5-47-21C-47-50-8-54 0-23C8-54 47-50 47-21C47 5 14 24 0 47z",
  S: "M0-50C12-28 45-12 45 12C45 35 14 39 4 20Q6 39 18 48H-18Q-6 39-4 20C-14 39-45 35-45 12C-45-12-12-28 0-50z",
};

/** The shapes that every card refers to, drawn once for the page. */
export function CardSprite() {
  return (
    <svg class="card-sprite" aria-hidden="true">
      <defs>
        {SUITS.map((suit) => (
          <g key={suit}>
            <path id={`pip-${suit}`} d={PIPS[suit]} />
            <g id={`small-${suit}`}>
              <use href={`#pip-${suit}`} transform="translate(25 71) scale(.36)" />
              <use href={`#pip-${suit}`} transform="translate(69 107) scale(.48)" />
            </g>
          </g>
        ))}
        {RANKS.map((rank) => (
          <text
            key={rank}
            id={`small-${rank}`}
            x="25"
            y="47"
            font-size="56"
            textLength={rank === "10" ? 40 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {rank}
          </text>
        ))}
      </defs>
    </svg>
  );
}
