import { LABELS, WORD_COLUMN } from "../english.js";
import type { Reading } from "./mentions.js";
import { type SentenceReader, templatesIn } from "./sentences.js";

type Label = keyof typeof LABELS;

const LINES_ABOVE = 4;

/** Which of `labels` the program gives a number: by the words beside it, or by the heading of its `column`, of two. */
export function labelOf<One extends Label>(
  { mention, index }: Reading,
  labels: readonly One[],
  column: number,
  reader: SentenceReader,
): One | undefined {
  const namedIn = (words = ""): One[] =>
    labels.filter((one) => LABELS[one].test(words)).sort((a, b) => words.search(LABELS[a]) - words.search(LABELS[b]));
  const pieces = mention.words.split("#").map((piece) => piece.trim().split(" "));
  const before = (at: number): One | undefined => namedIn(pieces[at]?.slice(-4).join(" ")).at(-1);
  const after = (at: number): One | undefined => namedIn(pieces[at + 1]?.slice(0, 3).join(" "))[0];
  // In "82 strength 15 hit points" the words follow their numbers, which the last number shows.
  const wordsFollow = after(pieces.length - 2) !== undefined && (pieces.length > 2 || before(0) === undefined);
  const inline = wordsFollow ? after(index) : before(index);
  if (inline !== undefined) return inline;
  const said = reader.in(mention.said.exchange);
  const firstRow = said.findIndex(
    ({ sentence }) => sentence.names.length === 1 && sentence.figures.length === mention.figures.length,
  );
  const above = templatesIn(said.slice(Math.max(0, firstRow - LINES_ABOVE), firstRow));
  const titlesOf = (heading = ""): string[] =>
    heading
      .replace(new RegExp(LABELS.hitPoints, "g"), "hp")
      .split(" ")
      .filter((word) => !WORD_COLUMN.test(word));
  const fitsRow = (heading?: string): boolean => titlesOf(heading).length === mention.figures.length;
  const heading = above.findLast(
    (words) => namedIn(words).length === 2 || (namedIn(words).length === 1 && column >= 0 && fitsRow(words)),
  );
  return fitsRow(heading) ? namedIn(titlesOf(heading)[index])[0] : namedIn(heading)[column];
}
