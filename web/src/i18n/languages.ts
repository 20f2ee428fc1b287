/** Each language's own name, and the tag that screen readers and number formats use. */
export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  fil: { name: "Filipino", tag: "fil" },
  taglish: { name: "Taglish", tag: "fil" },
} as const;

export type Language = keyof typeof LANGUAGES;

/** The first of the browser's preferred languages that the game speaks. */
export function browserLanguage(preferred: readonly string[]): Language {
  const codes = Object.keys(LANGUAGES) as Language[];
  for (const tag of preferred) {
    // Many phones still call Filipino by Tagalog's tag.
    const base = tag.toLowerCase().split("-")[0]?.replace(/^tl$/, "fil");
    const spoken = codes.find((code) => LANGUAGES[code].tag === base);
    if (spoken) return spoken;
  }
  return "en";
}
