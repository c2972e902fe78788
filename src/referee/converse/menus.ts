import { OFFERS } from "../english.js";
import type { Exchange } from "../session.js";

/** `menu` takes the label that the program's own menu gives. */
export const CHOICE_STYLES = ["menu", "upper", "lower", "word"] as const;
export type ChoiceStyle = (typeof CHOICE_STYLES)[number];

/** The last lines of an exchange, where a menu would be. */
export function tailOf({ output }: Exchange, lines: number): string {
  return output.trimEnd().slice(-1500).split(/\n+/).slice(-lines).join("\n");
}

/** What to type to pick `word` from `menu`, whose first choice is `first`. */
export function choose(word: string, first: string, menu: string, style: ChoiceStyle): string {
  const letter = word.charAt(0).toLowerCase();
  if (style !== "menu") return { lower: letter, upper: letter.toUpperCase(), word }[style];
  const stem = word.slice(0, 4);
  const lead = first.slice(0, 4);
  const isLettered = new RegExp(`(?<![\\p{L}'’])${letter}(?!\\p{L})`, "iu").test(menu);
  if (isLettered || !new RegExp(stem, "i").test(menu)) return letter;
  const before = new RegExp(`(\\d)[^\\w\\n]{0,5}${OFFERS.label}${stem}`, "i").exec(menu)?.[1];
  const after = new RegExp(`${stem}[a-z ]{0,20}[(\\[:=] ?(\\d)\\b`, "i").exec(menu)?.[1];
  const choices = menu.slice(menu.search(new RegExp(`.{0,6}${lead}`, "i")));
  const labelsFollow = new RegExp(`^\\D*?${lead}[a-z ]{0,20}[([:=] ?\\d`, "i").test(choices);
  return (labelsFollow ? after : before) ?? after ?? word;
}

/** The number that the latest list in `exchanges` puts beside `name`. */
export function numberBeside(name: string, exchanges: readonly Exchange[]): string | undefined {
  const before = `(?<![\\d.])(\\d{1,2})[^\\w\\n]{1,6}${OFFERS.label}${name}`;
  const label = new RegExp(`${before}|${name}[^\\w\\n]{0,3}[(\\[#](\\d{1,2})[)\\]]`, "i");
  const match = label.exec(
    exchanges.flatMap(({ output }) => output.split("\n")).findLast((line) => label.test(line)) ?? "",
  );
  return match?.[1] ?? match?.[2];
}

/** What ends a list of entries: `usual`, unless `question` offers something else. */
export function endWordOf(question: string, opening: string, usual: string): string {
  const spellings = [usual.toUpperCase(), usual.charAt(0).toUpperCase() + usual.slice(1)];
  if (question.toLowerCase().includes(usual)) return spellings.find((word) => question.includes(word)) ?? usual;
  if (OFFERS.emptyLine.test(question) && OFFERS.stop.test(question)) return "";
  // A quoted word, a digit or a letter, just before "to stop".
  const named = new RegExp(`(?:['"‘“]([\\w-]+)['"’”]|(?<![\\w-])(-?\\d|[a-z])) *${OFFERS.stop.source}`, "i").exec(
    question,
  );
  if (named !== null) return named[1] ?? named[2] ?? "";
  return opening.toLowerCase().includes(usual) ? usual : (OFFERS.stopWord.exec(question)?.[1] ?? usual);
}

/** A letter in its other case. Anything longer stays as it is. */
export function otherCase(label: string): string {
  if (label.length !== 1) return label;
  return label === label.toLowerCase() ? label.toUpperCase() : label.toLowerCase();
}
