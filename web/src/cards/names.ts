import { common } from "../app/text";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

// The variation selector stops phones from drawing the suits as emoji.
const SYMBOLS: Record<Suit, string> = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** Cards are written as the server writes them: `AS`, `10H`, `QD`. */
export const rankOf = (card: string) => card.slice(0, -1) as Rank;
export const suitOf = (card: string) => card.slice(-1) as Suit;

export const suitName = (suit: Suit) => common("suit", { suit });

/** "7 of hearts", in the player's language. */
export function cardName(card: string): string {
  const rank = common("rank", { rank: rankOf(card) });
  return common("card", { rank, suit: suitName(suitOf(card)) });
}

export const cardNames = (cards: readonly string[]) => cards.map(cardName).join(", ");

/** "7♥", for running text. */
export const cardText = (card: string) => rankOf(card) + SYMBOLS[suitOf(card)];
