import type { Figure, Said, SentenceReader } from "../../../referee/sentences.js";
import type { Exchange } from "../../../referee/session.js";
import { END_OF_ROSTER } from "../rules.js";

/** A sentence, or one player's part of a sentence that lists several. */
export interface Mention {
  said: Said;
  template: string;
  names: readonly string[];
  figures: readonly Figure[];
  tags: readonly string[];
  /** Whom it is about: its only name or, with none, the name just above it, as in a row of several lines. */
  subject: string | undefined;
}

/** A whole number, with a player whom it may be about. */
export interface Reading {
  /** Names the same number of the same template, with its player found in the same way. */
  key: string;
  by: "name" | "subject" | "role";
  owner: string;
  value: number;
  index: number;
  mention: Mention;
}

const REACH = 5;
const MAX_NAMES = 4;
const cache = new WeakMap<Exchange, Mention[]>();

export function mentionsIn(exchanges: readonly Exchange[], reader: SentenceReader): Mention[] {
  return exchanges.flatMap((exchange) => {
    const mentions = cache.get(exchange) ?? withSubjects(reader.in(exchange).flatMap(splitList));
    cache.set(exchange, mentions);
    return mentions;
  });
}

/** Each number with each player whom it may be about. `role` is the player whom the last move concerned. */
export function readingsIn(exchanges: readonly Exchange[], reader: SentenceReader, role?: string): Reading[] {
  const readings: Reading[] = [];
  for (const mention of mentionsIn(exchanges, reader)) {
    const { template, names, figures, subject } = mention;
    figures.forEach(({ value }, index) => {
      const add = (by: Reading["by"], owner: string | undefined, position = 0): void => {
        if (owner === undefined || !Number.isInteger(value)) return;
        readings.push({ key: `${by}${position} ${index} ${template}`, by, owner, value, index, mention });
      };
      for (const [position, name] of names.slice(0, MAX_NAMES).entries()) add("name", name, position);
      if (names.length === 0) add("subject", subject);
      if (names.length === 0) add("role", role);
    });
  }
  return readings;
}

// "Vradok 80, Durgok 65" has a template for each number of players, and its parts have one.
function splitList(said: Said): Omit<Mention, "subject">[] {
  const { template, names, figures, tags } = said.sentence;
  const whole = [{ said, template, names, figures, tags }];
  if (names.length < 2 || figures.length < names.length) return whole;
  const [lead = "", ...parts] = template.split("@").map((part) => part.trim());
  const shape = (parts[0] ?? "").replace(/ ?and$/, "");
  const each = shape.split("#").length - 1;
  if (lead.includes("#") || each * names.length !== figures.length || !parts.every((part) => part.startsWith(shape)))
    return whole;
  return names.map((name, index) => ({
    said,
    template: `@ ${shape}`,
    names: [name],
    figures: figures.slice(index * each, (index + 1) * each),
    tags: tags.length === names.length ? tags.slice(index, index + 1) : [],
  }));
}

function withSubjects(parts: readonly Omit<Mention, "subject">[]): Mention[] {
  let last: { name: string | undefined; at: number } = { name: undefined, at: 0 };
  return parts.map((part, at) => {
    const players = part.names.filter((name) => name !== END_OF_ROSTER || part.names.length === 1);
    if (players.length > 0) last = { name: new Set(players).size === 1 ? players[0] : undefined, at };
    return { ...part, subject: at - last.at <= REACH ? last.name : undefined };
  });
}
