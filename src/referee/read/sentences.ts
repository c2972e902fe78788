import { distance } from "fastest-levenshtein";
import { formatLine, type Messages, placeholdersOf } from "../../engine/messages.js";
import { CONTRACTION } from "../english.js";
import type { Exchange, Place } from "../session.js";
import { escapePattern } from "../wording/expected-text.js";

export interface Figure {
  value: number;
  /** How many decimals were shown. */
  decimals: number;
}

/** A sentence of a program's output, taken apart. */
export interface Sentence {
  /** The whole line that it stands in. */
  line: string;
  /** Its words in lower case and without plurals or punctuation, with # for each number and @ for each name. */
  template: string;
  figures: readonly Figure[];
  names: readonly string[];
  /** The words that `Lexicon.tags` took out of the template. */
  tags: readonly string[];
  /** The ids of the handout's messages that it is, give or take a typo. */
  meanings: readonly string[];
  /** Where it has a meaning: the index in `figures` of each of that message's placeholders. */
  fields: Readonly<Record<string, number>>;
}

/** A sentence and the exchange that printed it. */
export interface Said extends Place {
  sentence: Sentence;
}

/** Words that vary between sentences of one template. */
export interface Lexicon {
  names?: readonly string[];
  /** One of the names that is also the word which ends a list of them. */
  stopWord?: string;
  /** True where names are found even with no space around them, as in "Vradoks turn". */
  unmistakable?: (name: string) => boolean;
  /** Reads "4,12" as one number. */
  decimalComma?: boolean;
  tags?: RegExp;
  /** A stand-in for each placeholder that holds a word. */
  samples?: Readonly<Record<string, string>>;
}

export const MAX_LINE = 2000;
export const MAX_SENTENCES = 600;
export const MAX_FIGURES = 120;
const MAX_REMEMBERED = 50_000;
const NAME_MARK = " \0 ";
const FIRST_SAMPLE = 9001;
// A hyphen is a minus sign unless it joins two things, as in "0-9".
const TOKEN =
  /((?:(?<![\p{L}\d-])-)?(?:\d+(?:\.\d+)?(?:E-?\d+)?|(?<![\p{L}\d.])\.\d+|NaN\b|\bnan\b|Infinity))|\p{L}+|\0/gu;

// A semicolon between numbers parts the entries of a list.
const SENTENCE_END = /(?<=[^.][.!?])\s+|(?<=\d[^;]{0,60});(?=[^;]{0,30}\d[^;]{0,30}\d)/;

/** Splits output into sentences, and knows which of them are the handout's. */
export class SentenceReader {
  private readonly lines = new Map<string, Sentence[]>();
  private readonly read = new WeakMap<Exchange, Said[]>();
  private readonly names: ReadonlyMap<string, string>;
  private readonly anyName: RegExp | undefined;
  private readonly handout: { id: string; letters: string; figures: number; fields: Record<string, number> }[] = [];
  private readonly meanings = new Map<string, Pick<Sentence, "meanings" | "fields">>();

  constructor(
    messages: Messages,
    readonly lexicon: Lexicon = {},
  ) {
    this.names = new Map(lexicon.names?.map((name) => [name.toLowerCase(), name]));
    const patterns = (lexicon.names ?? [])
      .toSorted((a, b) => b.length - a.length)
      .map((name) =>
        lexicon.unmistakable?.(name) ? `(${name})(?:s\\b)?` : `(?<![\\p{L}\\d])(${escapePattern(name)})(?![\\p{L}\\d])`,
      );
    if (patterns.length > 0) this.anyName = new RegExp(patterns.join("|"), "giu");
    for (const [id, text] of Object.entries(messages)) this.learnMessage(id, text);
  }

  of(exchanges: readonly Exchange[]): Said[] {
    return exchanges.length === 1 ? this.in(exchanges[0] as Exchange) : exchanges.flatMap((one) => this.in(one));
  }

  in(exchange: Exchange): Said[] {
    const known = this.read.get(exchange);
    if (known !== undefined) return known;
    const all = exchange.output
      .split("\n")
      .flatMap((line) => this.parse(line).map((sentence) => ({ exchange, line, sentence })));
    // Of a long stretch, the handout's own sentences are kept, with both ends.
    const isKept = ({ sentence }: Said, at: number): boolean =>
      sentence.meanings.length > 0 || Math.min(at, all.length - 1 - at) < MAX_SENTENCES / 2;
    const said = all.length > MAX_SENTENCES ? all.filter(isKept).slice(-2 * MAX_SENTENCES) : all;
    this.read.set(exchange, said);
    return said;
  }

  /** True when any of `exchanges` has the handout's message `id`. */
  finds(id: string, ...exchanges: readonly Exchange[]): boolean {
    return this.of(exchanges).some(({ sentence }) => sentence.meanings.includes(id));
  }

  /** The template of the last line with a word in it, which tells one question from another. */
  promptOf(exchange: Exchange): string {
    const line = this.in(exchange).findLast(({ sentence }) => /\p{L}/u.test(sentence.template))?.line;
    return this.parse(line ?? "")
      .map(({ template }) => template)
      .join(" ");
  }

  parse(line: string): Sentence[] {
    const known = this.lines.get(line);
    if (known !== undefined) return known;
    const sentences = this.split(line).map((parts) => ({
      line,
      ...parts,
      ...this.meaningOf(parts.template, parts.figures.length),
    }));
    if (this.lines.size === MAX_REMEMBERED) this.lines.clear();
    this.lines.set(line, sentences);
    return sentences;
  }

  private split(line: string): Pick<Sentence, "template" | "figures" | "names" | "tags">[] {
    const sentences = line.slice(0, MAX_LINE).split(SENTENCE_END);
    return sentences.map((text) => this.takeApart(text)).filter(({ template, tags }) => template || tags.length > 0);
  }

  private takeApart(text: string): Pick<Sentence, "template" | "figures" | "names" | "tags"> {
    const parts = { figures: [] as Figure[], names: [] as string[], tags: [] as string[] };
    const words: string[] = [];
    let plain = spelledOut(text);
    // "7,10" is more likely a victim drawn past the edge.
    if (this.lexicon.decimalComma)
      plain = plain.replace(/(?<![\d,.])(\d{1,2}),(?!10\b(?! \p{L}))(\d{2,})(?![\d,])/gu, "$1.$2");
    if (this.anyName !== undefined) {
      plain = plain.replace(this.anyName, (found, ...groups) => {
        parts.names.push(this.names.get(String(groups.find(Boolean)).toLowerCase()) ?? found);
        return NAME_MARK;
      });
    }
    for (const [token, number] of plain.matchAll(TOKEN)) {
      const word = token.toLowerCase();
      if (number !== undefined) {
        if (parts.figures.length === MAX_FIGURES) break;
        parts.figures.push({ value: Number(number), decimals: /\.(\d+)/.exec(number)?.[1]?.length ?? 0 });
        words.push("#");
      } else if (token === "\0") words.push("@");
      else if (this.lexicon.tags?.test(word)) parts.tags.push(word);
      else words.push(word === "an" ? "a" : word.replace(/(?<=..[^s])s$/, ""));
    }
    return { template: words.join(" "), ...parts };
  }

  private learnMessage(id: string, text: string): void {
    const placeholders = placeholdersOf(text);
    const numbered = Object.fromEntries(placeholders.map((name, index) => [name, FIRST_SAMPLE + index]));
    const sample = formatLine({ message: id, values: { ...numbered, ...this.lexicon.samples } }, { [id]: text });
    for (const { template, figures } of sample.split("\n").flatMap((line) => this.split(line))) {
      const fields = figures.flatMap(({ value }, index) => {
        const name = placeholders[Math.abs(value) - FIRST_SAMPLE];
        return name === undefined ? [] : [[name, index] as const];
      });
      const letters = template.replaceAll(" ", "");
      this.handout.push({ id, letters, figures: figures.length, fields: Object.fromEntries(fields) });
    }
  }

  // Two letters at most may differ: a third could be a "not".
  private meaningOf(template: string, figures: number): Pick<Sentence, "meanings" | "fields"> {
    const known = this.meanings.get(template);
    if (known !== undefined) return known;
    const letters = template.replaceAll(" ", "");
    const allowed = Math.min(2, Math.floor(letters.length / 8));
    const near = this.handout
      .filter((message) => message.figures === figures && Math.abs(message.letters.length - letters.length) <= allowed)
      .map((message) => ({ ...message, gap: distance(message.letters, letters) }));
    const nearest = near.filter(({ gap }) => gap <= allowed && gap === Math.min(...near.map((other) => other.gap)));
    const meaning = { meanings: nearest.map(({ id }) => id), fields: nearest[0]?.fields ?? {} };
    if (this.meanings.size === MAX_REMEMBERED) this.meanings.clear();
    this.meanings.set(template, meaning);
    return meaning;
  }
}

/** Without possessives, and with "didn't" as "did not". */
export function spelledOut(text: string): string {
  return text.replace(/(?<=\S)['’]s\b|\0/gi, "").replace(CONTRACTION, "$1 not");
}

/** True when the sentence can only be the handout's message `id`. */
export function means({ sentence }: Said, id: string): boolean {
  return sentence.meanings.length === 1 && sentence.meanings[0] === id;
}

/** The number in a placeholder of the handout's message. */
export function fieldOf({ sentence }: Said, placeholder: string): number | undefined {
  return sentence.figures[sentence.fields[placeholder] ?? -1]?.value;
}

/** True when a sentence in the student's own words has `cue`. */
export function sounds({ sentence }: Said, cue: RegExp): boolean {
  return sentence.meanings.length === 0 && cue.test(sentence.template);
}

export function templatesIn(said: readonly Said[]): string[] {
  return said.map(({ sentence }) => sentence.template);
}
