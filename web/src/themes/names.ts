export const THEMES = ["classic", "sarisari", "jeepney", "fiesta", "dagat", "pasko"] as const;
export type Theme = (typeof THEMES)[number];
