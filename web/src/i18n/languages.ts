/** Each language's own name, and the tag that screen readers and number formats use. */
export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  fil: { name: "Filipino", tag: "fil" },
  taglish: { name: "Taglish", tag: "fil" },
} as const;

export type Language = keyof typeof LANGUAGES;

/** The first of the browser's preferred languages that the game speaks. */
export function browserLanguage(preferred: readonly string[]): Language {
  for (const tag of preferred) {
    const [base] = tag.toLowerCase().split("-");
    if (base === "fil" || base === "tl") return "fil";
    if (base === "en") return "en";
  }
  return "en";
}
