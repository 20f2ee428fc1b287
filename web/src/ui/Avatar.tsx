import { common } from "../app/text";
import { portraitOf } from "./characters";

const COLOURS = ["#b3342b", "#1f5fae", "#7a3fa3", "#0f7566", "#9a5208", "#a82c6b"];

interface AvatarProps {
  name: string;
  /** Only bots and Kuya Coach get portraits, so a nickname cannot borrow one. */
  bot?: boolean;
  size?: number;
}

/** Decoration beside a name: a portrait for a character or for "You", or else its first letter. */
export function Avatar({ name, bot, size }: AvatarProps) {
  const portrait = bot ? portraitOf(name) : name === common("you") && portraitOf("you");
  const style = { "--avatar-size": size && `${size}px` };
  if (portrait) return <img class="avatar" style={style} src={portrait} alt="" draggable={false} />;
  const letters = [...name.trim()];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const coloured = { ...style, background: COLOURS[sum % COLOURS.length] };
  return <span class="avatar" style={coloured} data-initial={letters[0]} aria-hidden="true" />;
}
