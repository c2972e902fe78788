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

const REACH = 5;
const cache = new WeakMap<Exchange, Mention[]>();

export function mentionsIn(exchanges: readonly Exchange[], reader: SentenceReader): Mention[] {
  return exchanges.flatMap((exchange) => {
    const mentions = cache.get(exchange) ?? withSubjects(reader.in(exchange).flatMap(splitList));
    cache.set(exchange, mentions);
    return mentions;
  });
}

// "Ann 80, Bo 65, Cy 12" has a template for each number of players, and its parts have one.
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
