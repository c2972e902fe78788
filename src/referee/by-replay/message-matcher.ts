import { formatLine, type Line, type Messages, placeholdersOf } from "../../engine/messages.js";
import { bestBy } from "../../statistics/tally.js";
import type { Said, Sentence, SentenceReader } from "../read/sentences.js";
import type { Exchange } from "../session.js";

/** One sentence of one of the game's messages. */
export interface Statement {
  /** The sentence's template in the game's own words. */
  key: string;
  messages: readonly string[];
  sentence: Sentence;
}

export interface Reported extends Statement {
  said: Said;
  /** Where it stands in the game's own sentence: the index of each placeholder's number. */
  fields: Sentence["fields"];
  /** False when it is in other words, and only resembles that sentence. */
  sure: boolean;
}

const LEAST_SHARED_WORDS = 0.4;

/** Tells which of a game's sentences a program's sentence is. */
export class MessageMatcher {
  private readonly known: Sentence[];

  constructor(
    private readonly reader: SentenceReader,
    private readonly messages: Messages,
    ownMessages: readonly string[],
  ) {
    this.known = Object.entries(messages)
      .filter(([message]) => !ownMessages.includes(message))
      .flatMap(([message, text]) =>
        this.sentencesOf({ message, values: Object.fromEntries(placeholdersOf(text).map((name) => [name, 0])) }),
      );
  }

  expected(lines: readonly Line[]): Statement[] {
    return lines.flatMap((line) =>
      this.sentencesOf(line).map((sentence) => ({ key: sentence.template, messages: [line.message], sentence })),
    );
  }

  reported(exchanges: readonly Exchange[]): Reported[] {
    return this.reader.of(exchanges).flatMap((said) => {
      const { sentence } = said;
      const sure = sentence.meanings.length > 0;
      const candidates = this.known.filter(
        (own) =>
          own.figures.length === sentence.figures.length &&
          (!sure || own.meanings.some((id) => sentence.meanings.includes(id))),
      );
      const own = bestBy(candidates, ({ template }) => sharedWords(template, sentence.template));
      if (own === undefined || (!sure && sharedWords(own.template, sentence.template) < LEAST_SHARED_WORDS)) return [];
      return [{ key: own.template, messages: own.meanings, fields: own.fields, sentence, said, sure }];
    });
  }

  /** True when a number stands in a sentence that is none of the game's, and so may say what we missed. */
  hasStrangeNumbers(exchanges: readonly Exchange[]): boolean {
    return this.reader
      .of(exchanges)
      .some(({ sentence }) => sentence.meanings.length === 0 && sentence.figures.length > 0);
  }

  private sentencesOf(line: Line): Sentence[] {
    return formatLine(line, this.messages)
      .split("\n")
      .flatMap((text) => this.reader.parse(text));
  }
}

function sharedWords(a: string, b: string): number {
  const stemsOf = (template: string): Set<string> => new Set(template.split(" ").map((word) => word.slice(0, 4)));
  const first = stemsOf(a);
  const second = stemsOf(b);
  return [...first].filter((stem) => second.has(stem)).length / new Set([...first, ...second]).size;
}
