import "./cards.css";
import { Courts } from "./Courts";
import { RANKS, type Rank, SUITS } from "./names";
import { PIPS } from "./shapes";

/** A rank, centred on `x`. The ten is narrowed to `room`. */
function Index(props: {
  id: string;
  rank: Rank;
  x: number;
  y: number;
  size: number;
  room: number;
}) {
  const { id, rank, x, y, size, room } = props;
  const fitted = rank === "10" ? { textLength: room, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <text id={id} x={x} y={y} font-size={size} {...fitted}>
      {rank}
    </text>
  );
}

/** The shapes that every card refers to, drawn once for the page. */
export function CardSprite() {
  return (
    <svg class="card-sprite" aria-hidden="true">
      <defs>
        {SUITS.map((suit) => (
          <path key={suit} id={`pip-${suit}`} d={PIPS[suit]} />
        ))}
        {RANKS.map((rank) => (
          <g key={rank}>
            <Index id={`small-${rank}`} rank={rank} x={25} y={48} size={58} room={41} />
            <Index id={`large-${rank}`} rank={rank} x={14} y={29} size={32} room={22} />
          </g>
        ))}
        <Courts />
      </defs>
    </svg>
  );
}
