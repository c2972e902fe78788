import { hasBars } from "../referee/read/bars.js";
import { ClauseReader, stemsIn } from "../referee/read/clauses.js";
import { findDataWords } from "../referee/read/data-words.js";
import { hasDecimalCommas, withPoints } from "../referee/read/decimal-commas.js";
import { BOARD_FORM, OutputReader } from "../referee/read/output-reader.js";
import { STAND_IN } from "../referee/read/passages.js";
import { isTelling } from "../referee/read/sense.js";
import { groupBy, neighbours } from "../statistics/tally.js";
import { Drawings } from "./drawings.js";
import { passagesIn } from "./made-text.js";
import { MadeWords } from "./made-words.js";
import { type RecordedGame, typedIn } from "./recording.js";

/** A board has a few kinds of mark, and a word with gaps has many letters. */
const LETTERS_OF_A_WORD_GAME = 6;
const LEAST_HEX = 4;
const LEAST_DATA_ANSWERS = 4;

/** "9 - 4", "9-4 =" and "9 +4", but not the range "1-10". */
const SUM = /\d (?:- |minus |\+)\d|\d-\d+ ?[=?]/;

/** How one assignment's output is read. */
export class Reading {
  /** Reads the solution's output. */
  readonly reader: OutputReader;
  readonly drawings: Drawings;
  private readonly hasBoards: boolean;
  private readonly printed: ReadonlySet<string>;
  private readonly madeWords: MadeWords;
  /** The solution's outputs, with a point in each decimal. */
  private readonly pointed: readonly string[];

  constructor(games: readonly RecordedGame[]) {
    const outputs = [...new Set(games.flatMap(({ turns }) => turns.map(({ output }) => output)))];
    const passages = passagesIn(games);
    const drawings = new Drawings(games);
    this.drawings = drawings;
    const plain = (text: string): string => passages.cutFrom(text).rest.replace(new RegExp(STAND_IN, "gu"), "0");
    const rest = [...new Set(outputs.map((output) => plain(drawings.cutFrom(output))))];
    const words = findDataWords(rest, [...new Set(games.flatMap(typedIn))].map(plain), namesIn(games));
    this.printed = new Set(rest.flatMap(stemsIn));
    for (const word of answersLike(words, games)) if (!this.printed.has(word)) words.add(word);
    const masks = showsMasks(rest);
    const bars = !masks && hasBars(new Set(rest.flatMap((one) => one.split("\n"))));
    const decimalCommas = hasDecimalCommas(rest);
    this.pointed = decimalCommas ? rest.map(withPoints) : rest;
    const clauses = new ClauseReader(words, {
      decimalCommas,
      masks,
      bars,
      sums: rest.some((one) => SUM.test(one)),
      hex: showsHex(rest),
      passages,
      isDrawn: (line) => drawings.isDrawn(line),
    });
    this.reader = new OutputReader(clauses, outputs, !clauses.masks && !drawings.areDue);
    const hasLuck = games.some(({ turns }) => turns.some(({ draws }) => draws.length > 0));
    this.madeWords = new MadeWords(hasLuck ? [] : outputs.flatMap((output) => this.reader.read(output)));
    this.hasBoards = outputs.some((output) => this.reader.read(output).some(({ form }) => form === BOARD_FORM));
  }

  /** Reads another program's output, of which `sample` is some, in the same terms. */
  readerFor(sample: readonly string[]): OutputReader {
    const notation = { decimalCommas: hasDecimalCommas(sample, this.pointed) };
    const clauses = this.reader.clauses.fresh(this.printed, notation);
    const words = this.madeWords.othersIn(sample, clauses).filter((word) => !this.printed.has(word));
    return new OutputReader(clauses.fresh(this.printed, notation, words), sample, this.hasBoards, this.reader);
  }
}

/** Typed words that the solution prints only after they were typed, as it does a player's name. */
function namesIn(games: readonly RecordedGame[]): Set<string> {
  const names = new Set(games.flatMap(typedIn).flatMap(stemsIn));
  if (names.size === 0) return names;
  const outputs = new Set(games.flatMap(({ turns }) => turns.map(({ output }) => output)));
  const printed = new Map([...outputs].map((output) => [output, stemsIn(output).filter((word) => names.has(word))]));
  for (const { turns } of games) {
    const known = new Set<string>();
    for (const { typed, output } of turns) {
      for (const word of stemsIn(typed)) known.add(word);
      for (const word of printed.get(output) ?? []) if (!known.has(word)) names.delete(word);
    }
  }
  return names;
}

/** The words that are typed at a question whose answers are mostly `data`. A program may repeat any of them. */
function answersLike(data: ReadonlySet<string>, games: readonly RecordedGame[]): string[] {
  const answers = games.flatMap(({ turns }) =>
    neighbours(turns).map(([{ asks }, { typed }]) => ({ asks, words: stemsIn(typed) })),
  );
  return [...groupBy(answers, ({ asks }) => asks).values()].flatMap((own) => {
    const words = [...new Set(own.flatMap((answer) => answer.words))].filter(isTelling);
    const known = words.filter((word) => data.has(word)).length;
    return known >= LEAST_DATA_ANSWERS && 2 * known >= words.length ? words : [];
  });
}

function showsMasks(outputs: readonly string[]): boolean {
  const reader = new ClauseReader(new Set(), { masks: true });
  const lines = new Set(outputs.flatMap((output) => output.split("\n")));
  const keys = [...lines].flatMap((line) => reader.parse(line).flatMap(({ values }) => values.map(({ key }) => key)));
  const masks = [...new Set(keys.filter((key) => key.includes("_")))];
  const areEnough = (some: readonly string[], least: number): boolean =>
    some.length >= least && new Set(some.join("").replaceAll("_", "")).size >= LETTERS_OF_A_WORD_GAME;
  // A single gap may be a hyphen.
  const wide = masks.filter((mask) => mask.includes("__"));
  return areEnough(masks, 2 * LETTERS_OF_A_WORD_GAME) || areEnough(wide, LETTERS_OF_A_WORD_GAME + 2);
}

/** Seats and squares, such as "12A" and "B4", have their letter always at one end. */
function showsHex(outputs: readonly string[]): boolean {
  const codes = [...new Set(outputs.flatMap((output) => output.match(/\b(?:0x)?[\da-f]{2,}\b/gi) ?? []))];
  return (
    [/\d[a-f]/i, /[a-f]\d/i].every((mix) => codes.filter((code) => mix.test(code)).length >= LEAST_HEX) &&
    codes.some((code) => /\d[a-f]\d|[a-f]\d[a-f]|\d[a-f]{2}/i.test(code))
  );
}
