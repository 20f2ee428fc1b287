const COLOURS = ["#b3342b", "#1f5fae", "#7a3fa3", "#0f7566", "#9a5208", "#a82c6b"];

/** Decoration beside a name: a character's portrait, or else the name's first letter. */
export function Avatar({ name, size }: { name: string; bot?: boolean; size?: number }) {
  const letters = [...name.trim()];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const style = { "--avatar-size": size && `${size}px`, background: COLOURS[sum % COLOURS.length] };
  return <span class="avatar" style={style} data-initial={letters[0]} aria-hidden="true" />;
}
