/** The computer opponents. Each has a portrait named after it in `portraits/`. */
const CHARACTERS = [
  "Lola Iska",
  "Mang Ben",
  "Aling Nena",
  "Tito Boy",
  "Ate Joy",
  "Kap Dodong",
  "Tita Baby",
  "Manong Rey",
] as const;

const portraits = import.meta.glob<string>("./portraits/*.svg", { eager: true, import: "default" });

/** Who sits in a bot's seat: the same for everyone at a table, and in its history. */
export function botName(tableId: string, seat: number): string {
  const sum = [...tableId].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const stride = 1 + (Math.floor(sum / CHARACTERS.length) % 3);
  return CHARACTERS[(sum + seat * stride) % CHARACTERS.length] as string;
}

export function portraitOf(name: string): string | undefined {
  return portraits[`./portraits/${name.toLowerCase().replace(" ", "-")}.svg`];
}
