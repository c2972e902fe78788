import type { Exchange } from "../session.js";
import type { Figure, Said, SentenceReader } from "./sentences.js";
import type { Shown } from "./slots.js";

/** A sentence, or one player's part of a sentence that lists several. */
export interface Mention {
  said: Said;
  /** The same for every row of a table, whatever remarks some rows have. */
  template: string;
  /** Its own words. */
  words: string;
  names: readonly string[];
  figures: readonly Figure[];
  tags: readonly string[];
  /** Whom it is about: its only name or, with none, the name just above it, as in a row of several lines. */
  subject: string | undefined;
}

/** A whole number, with a player whom it may be about. Its `slot` also names the way in which that player was found. */
export interface Reading extends Shown {
  by: "name" | "subject" | "role";
  owner: string;
  mention: Mention;
}

const REACH = 5;
const MAX_NAMES = 4;
const cache = new WeakMap<Exchange, Mention[]>();

export function mentionsIn(exchanges: readonly Exchange[], reader: SentenceReader): Mention[] {
  const each = exchanges.map((exchange) => {
    const mentions =
      cache.get(exchange) ??
      withSubjects(asRows(splitColumns(reader.in(exchange)).flatMap(splitList)), reader.lexicon.stopWord);
    cache.set(exchange, mentions);
    return mentions;
  });
  return each.length === 1 ? (each[0] ?? []) : each.flat();
}

/** Each number with each player whom it may be about. `role` is the player whom the last move concerned. */
export function readingsIn(exchanges: readonly Exchange[], reader: SentenceReader, role?: string): Reading[] {
  const readings: Reading[] = [];
  for (const mention of mentionsIn(exchanges, reader)) {
    const { said, template, names, figures, subject } = mention;
    // Spreading `said` into each reading would take a tenth of a whole grading's time.
    const { exchange, line, sentence } = said;
    figures.forEach(({ value }, index) => {
      const add = (by: Reading["by"], owner: string | undefined, position = 0): void => {
        if (owner === undefined || !Number.isInteger(value)) return;
        const slot = `${by}${position} ${index} ${template}`;
        readings.push({ exchange, line, sentence, slot, by, owner, value, decimals: 0, index, mention });
      };
      for (const [position, name] of names.slice(0, MAX_NAMES).entries()) add("name", name, position);
      if (names.length === 0) add("subject", subject);
      if (names.length === 0) add("role", role);
    });
  }
  return readings;
}

type Part = Omit<Mention, "subject">;

// A table with a column for each player: a line of names, then lines with a number or a species under each.
function splitColumns(said: readonly Said[]): Part[] {
  let heading: readonly string[] = [];
  return said.flatMap((one): Part[] => {
    const { template, names, figures, tags } = one.sentence;
    const count = heading.length;
    if (count < 2 || names.length > 0 || (figures.length !== count && tags.length !== count)) {
      if (template !== "") heading = /^(?:\p{L}+ )?@(?: @)+$/u.test(template) ? names : [];
      return [{ said: one, template, words: template, names, figures, tags }];
    }
    const words = `@ ${template.replaceAll("#", "").trim()}${figures.length > 0 ? " #" : ""}`;
    return heading.map((name, at) => ({
      said: one,
      template: words,
      words,
      names: [name],
      figures: figures.slice(at, at + 1),
      tags: tags.slice(at, at + 1),
    }));
  });
}

// "Vradok 80, Durgok 65" has a template for each number of players, and its parts have one.
function splitList(whole: Part): Part[] {
  const { said, template, names, figures, tags } = whole;
  if (names.length < 2 || figures.length < names.length) return [whole];
  const [lead = "", ...parts] = template.split("@").map((part) => part.trim());
  const shape = (parts[0] ?? "").replace(/ ?and$/, "");
  const each = shape.split("#").length - 1;
  if (lead.includes("#") || each * names.length !== figures.length || !parts.every((part) => part.startsWith(shape)))
    return [whole];
  return names.map((name, index) => ({
    said,
    template: `@ ${shape}`,
    words: `@ ${shape}`,
    names: [name],
    figures: figures.slice(index * each, (index + 1) * each),
    tags: tags.length === names.length ? tags.slice(index, index + 1) : [],
  }));
}

// Lines of one shape, about player after player, are one table even if some end in "nearly dead".
function asRows(parts: readonly Part[]): Part[] {
  const shapeOf = ({ words }: Part): string => words.replace(/[^@#]/g, "");
  const isRow = (part: Part | undefined): part is Part => part?.names.length === 1 && part.figures.length >= 2;
  const belongTogether = (a: Part | undefined, b: Part | undefined): boolean => {
    if (!isRow(a) || !isRow(b) || a.names[0] === b.names[0]) return false;
    if (a.words === b.words) return true;
    if (shapeOf(a) !== shapeOf(b)) return false;
    const [first = [], second = []] = [a, b].map(({ words }) => words.slice(0, words.lastIndexOf("#")).split(" "));
    const extra = (words: string[], others: string[]): number => words.filter((word) => !others.includes(word)).length;
    return extra(first, second) <= 1 && extra(second, first) <= 1;
  };
  const joined = parts.map((part, at) => belongTogether(part, parts[at + 1]));
  return parts.map((part, at) =>
    joined[at - 1] || joined[at] ? Object.assign(part, { template: `row ${shapeOf(part)}` }) : part,
  );
}

function withSubjects(parts: readonly Part[], stopWord: string | undefined): Mention[] {
  let last: { name: string | undefined; at: number } = { name: undefined, at: 0 };
  return parts.map((part, at) => {
    const players = part.names.filter((name) => name !== stopWord || part.names.length === 1);
    if (players.length > 0) last = { name: new Set(players).size === 1 ? players[0] : undefined, at };
    return Object.assign(part, { subject: at - last.at <= REACH ? last.name : undefined });
  });
}
