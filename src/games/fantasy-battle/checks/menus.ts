import type { Exchange } from "../../../referee/session.js";

/** `menu` takes the label that the program's own menu gives. */
export const CHOICE_STYLES = ["menu", "upper", "lower", "word"] as const;
export type ChoiceStyle = (typeof CHOICE_STYLES)[number];

/** The last lines of an exchange, where a menu would be. */
export function tailOf({ output }: Exchange, lines: number): string {
  return output.slice(-1500).trimEnd().split(/\n+/).slice(-lines).join("\n");
}

/** What to type to pick `word` from `menu`. */
export function choose(word: string, menu: string, style: ChoiceStyle): string {
  const letter = word.charAt(0).toLowerCase();
  if (style !== "menu") return { lower: letter, upper: letter.toUpperCase(), word }[style];
  const stem = word.slice(0, 4);
  const lettered = new RegExp(`(?<![\\p{L}'’])${letter}(?!\\p{L})`, "iu").test(menu);
  if (lettered || !new RegExp(stem, "i").test(menu)) return letter;
  const before = new RegExp(`(\\d)[^\\w\\n]{0,5}(?:for |to |is )?(?:an? )?${stem}`, "i").exec(menu)?.[1];
  const after = new RegExp(`${stem}[a-z ]{0,20}[(\\[:=] ?(\\d)\\b`, "i").exec(menu)?.[1];
  const labelsFollow = /^\D*?(?:balr|atta)[a-z ]{0,20}[([:=] ?\d/i.test(
    menu.slice(menu.search(/.{0,6}(?:balr|atta)/i)),
  );
  return (labelsFollow ? after : before) ?? after ?? word;
}

export function otherCase(letter: string): string {
  return letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
}

export function hasActionMenu(exchange: Exchange): boolean {
  const tail = tailOf(exchange, 7);
  return (
    /a\W?t+ack|\bfight\b/i.test(tail) &&
    /\bp\W?ass\b|\bskip\b/i.test(tail) &&
    /\bq\W?uit\b|\bexit\b|\bleave\b/i.test(tail)
  );
}

export function hasSpeciesMenu(exchange: Exchange): boolean {
  const tail = tailOf(exchange, 8);
  return [/alrog/i, /yber/i, /\be\W?lf/i, /uman/i].every((species) => species.test(tail)) && !hasActionMenu(exchange);
}
