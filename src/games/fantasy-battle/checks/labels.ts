import type { SentenceReader } from "../../../referee/sentences.js";
import type { Mention } from "./mentions.js";

export type Stat = "strength" | "hitPoints";

const CUES: readonly (readonly [Stat, RegExp])[] = [
  ["strength", /\bstr(?:en?[gt]+h?t?h?)?\b/],
  ["hitPoints", /\bhit ?(?:point|pt|pts)?\b|\bhp\b/],
];
const LINES_ABOVE = 4;

/** What the program calls a number: by the words beside it, or by the heading of its `column`, of two. */
export function labelOf(
  mention: Mention,
  index: number,
  column: number | undefined,
  reader: SentenceReader,
): Stat | undefined {
  const pieces = mention.words.split("#").map((piece) => piece.trim());
  const before = (at: number): Stat | undefined =>
    statsNamedIn((pieces[at] ?? "").split(" ").slice(-4).join(" ")).at(-1);
  const after = (at: number): Stat | undefined =>
    statsNamedIn((pieces[at + 1] ?? "").split(" ").slice(0, 3).join(" "))[0];
  // In "82 strength 15 hit points" the words follow their numbers, which the last number shows.
  const wordsFollow = after(pieces.length - 2) !== undefined && (pieces.length > 2 || before(0) === undefined);
  const inline = wordsFollow ? after(index) : before(index);
  if (inline !== undefined) return inline;
  const said = reader.in(mention.said.exchange);
  const firstRow = said.findIndex(
    ({ sentence }) => sentence.names.length === 1 && sentence.figures.length === mention.figures.length,
  );
  const above = said.slice(Math.max(0, firstRow - LINES_ABOVE), firstRow).map(({ sentence }) => sentence.template);
  const heading = above.findLast((words) => statsNamedIn(words).length === 2);
  if (heading === undefined) return undefined;
  const titles = heading
    .replace(/hit point/, "hp")
    .split(" ")
    .filter((word) => !/^(?:name|player|specie|type|race)$/.test(word));
  if (titles.length === mention.figures.length) return statsNamedIn(titles[index] ?? "")[0];
  return column === undefined ? undefined : statsNamedIn(heading)[column];
}

function statsNamedIn(words: string): Stat[] {
  const found = CUES.map(([stat, cue]) => ({ stat, at: words.search(cue) })).filter(({ at }) => at !== -1);
  return found.sort((a, b) => a.at - b.at).map(({ stat }) => stat);
}
