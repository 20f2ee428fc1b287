import type { Size } from "./useSize";

/** A card's height over its width. */
export const ASPECT = 1.4;
/** The share of a card's width that holds its rank and suit. */
const INDEX = 0.48;

export interface MeldFit {
  cardWidth: number;
  step: number;
  /** The step between the inner cards of a long run, whose ends say it all. */
  innerStep: number;
}

export const MELD_GAP = 6;
/** At this width a card is 44 px high, which a finger needs. */
const TOUCHABLE = 32;
const SMALLEST = 14;

/** How far a meld's card at `index` lies from the one before it. */
export function stepAt(fit: MeldFit, length: number, index: number): number {
  return length > 4 && index > 1 ? fit.innerStep : fit.step;
}

function meldFit(cardWidth: number, squeezed: boolean): MeldFit {
  const step = Math.round(cardWidth * INDEX);
  return { cardWidth, step, innerStep: squeezed ? Math.floor(cardWidth / 8) : step };
}

function meldsFit(lengths: readonly number[], fit: MeldFit, room: Size): boolean {
  let rows = 1;
  let used = 0;
  for (const length of lengths) {
    let width = fit.cardWidth;
    for (let index = 1; index < length; index++) width += stepAt(fit, length, index);
    if (width >= room.width) return false;
    if (used + width >= room.width) {
      rows += 1;
      used = 0;
    }
    used += width + MELD_GAP;
  }
  return rows * fit.cardWidth * ASPECT + (rows - 1) * MELD_GAP <= room.height;
}

/** The largest cards at which these melds wrap into the room. Long runs close up before any shrink
 * below a finger's size. */
export function fitMelds(lengths: readonly number[], room: Size, squeeze = true): MeldFit {
  const largest = Math.floor(Math.min(72, Math.max(40, room.width / 6.5), room.height / ASPECT));
  const widths = (from: number, to: number) =>
    Array.from({ length: Math.max(0, from - to + 1) }, (_, index) => from - index);
  const tries = [
    ...widths(largest, TOUCHABLE).map((width) => meldFit(width, false)),
    ...widths(largest, SMALLEST).flatMap((width) => [
      meldFit(width, false),
      meldFit(width, squeeze),
    ]),
  ];
  return tries.find((fit) => meldsFit(lengths, fit, room)) ?? meldFit(SMALLEST, squeeze);
}

export interface Place {
  x: number;
  y: number;
}

export interface HandLayout {
  cardWidth: number;
  /** One for each card, group after group. */
  places: Place[];
}

const MOST_CARDS = 13;
/** The room above a row for a selected card to rise into, as a share of the card's width. */
export const LIFT = 0.22;
/** The share of the back row's height that the front row leaves in view, at least. */
const BACK_ROW = 0.66;
const GROUP_STEP = 0.2;

/** Where the back row ends: near the middle, and between groups if that is near enough. */
function rowBreak(groupOf: readonly number[], loose: number): number {
  const cost = (at: number) => {
    const splits = groupOf[at] === groupOf[at - 1];
    const penalty = !splits ? 0 : groupOf[at] === loose ? 1.2 : 3.7;
    return Math.max(at, groupOf.length - at) + penalty;
  };
  const breaks = groupOf.map((_, index) => index).slice(1);
  return breaks.reduce((best, at) => (cost(at) < cost(best) ? at : best));
}

function placeRow(groupOf: readonly number[], cardWidth: number, width: number, y: number) {
  const gaps = new Set(groupOf).size - 1;
  const steps = Math.max(1, groupOf.length - 1);
  const spare = width - cardWidth;
  const step = Math.min(cardWidth * 0.72, spare / (steps + gaps * (GROUP_STEP / INDEX)));
  const extra = Math.min(cardWidth * 1.16 - step, (spare - step * steps) / Math.max(1, gaps));
  let x = (spare - step * (groupOf.length - 1) - extra * gaps) / 2 - step;
  return groupOf.map((group, index) => {
    x += step + (index > 0 && group !== groupOf[index - 1] ? extra : 0);
    return { x, y };
  });
}

/** Lays groups of these sizes out in one row, or in two where the room is narrow. The last group
 * is the loose cards. The cards keep one size however many there are. */
export function layOutHand(sizes: readonly number[], room: Size): HandLayout {
  const groupOf = sizes.flatMap((size, group) => Array<number>(size).fill(group));
  const inOneRow = Math.min(
    room.height / (ASPECT + LIFT),
    room.width / (1 + INDEX * (MOST_CARDS - 1) + GROUP_STEP * 3),
  );
  const inTwoRows = Math.min(room.height / (ASPECT * (1 + BACK_ROW) + LIFT), room.width / 5.3);
  const twoRows = inTwoRows > inOneRow * 1.05;
  const cardWidth = Math.floor(twoRows ? inTwoRows : inOneRow);
  const top = cardWidth * LIFT;
  const slack = room.height - top - cardWidth * ASPECT;
  if (!twoRows || groupOf.length <= 7) {
    return { cardWidth, places: placeRow(groupOf, cardWidth, room.width, top + slack / 2) };
  }
  const pitch = Math.min(slack, cardWidth * (ASPECT + LIFT));
  const y = top + (slack - pitch) / 2;
  const at = rowBreak(groupOf, sizes.length - 1);
  const places = [
    ...placeRow(groupOf.slice(0, at), cardWidth, room.width, y),
    ...placeRow(groupOf.slice(at), cardWidth, room.width, y + pitch),
  ];
  return { cardWidth, places };
}
