import { BLANK_LINE, formatLine, type Line, PLACEHOLDER } from "../../engine/messages.js";
import type { Variant } from "../../engine/terminal.js";
import type { Ledger } from "../ledger.js";
import type { SentenceReader } from "../read/sentences.js";
import { type Exchange, endOf } from "../session.js";
import { type DueLine, type Expected, type PatternStyle, patternOf } from "./expected-text.js";
import { reportWording, type Slip } from "./report.js";
import { type Compared, findSlips } from "./slips.js";

const LAYOUT = "(layout)";
const USED = "\0";
const MAX_TEXT = 20_000;
const MAX_SPARE_LINES = 60;
/** More turns with the same messages show nothing new. */
const TURNS_OF_A_KIND = 300;

/** The `wording` check: holds output against what the engine prints for the events that the program reported. */
export class Wording {
  /** Placeholders whose format another check has charged. */
  readonly anyFormat = new Set<string>();
  /** Messages whose absence another check has charged. */
  readonly absent = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly turns: Compared[] = [];
  private layoutSlip: Slip | undefined;
  private readonly patterns = new Map<string, RegExp>();
  private readonly compared = new Map<string, number>();
  private readonly style: PatternStyle;

  constructor(
    private readonly variant: Variant & { strictWording: boolean },
    fixedPlaceholders: readonly string[],
    private readonly reading: { reader: SentenceReader; firstExchanges: readonly Exchange[] },
  ) {
    this.style = { messages: variant.messages, fixedPlaceholders, anyFormat: this.anyFormat, exactSpace: false };
  }

  /** Leave out output in which a logic fault was found, so that the mistake is charged once. */
  expect(exchanges: readonly Exchange[], expected: readonly Expected[]): void {
    const lines = expected.filter((item): item is DueLine => "message" in item && this.isRequired(item.message));
    if (exchanges.length === 0) return;
    const kind = [...new Set(lines.map(({ message }) => message))].join();
    this.compared.set(kind, (this.compared.get(kind) ?? 0) + 1);
    if ((this.compared.get(kind) ?? 0) > TURNS_OF_A_KIND) return;
    const text = exchanges.map(({ output }) => output.replace(/\n{2,}/g, "\n")).join("\n");
    const optional = optionalIn(expected);
    const { missing, rest } = this.strikeOut(text, lines, optional);
    for (const { message } of lines) this.seen.add(message);
    const prompts = lines.filter(({ prompt }) => prompt);
    const isInStep = prompts.length === exchanges.filter(({ state }) => state === "waiting").length;
    const placed = missing.map((line) => {
      const asked = prompts.filter((prompt) => lines.indexOf(prompt) < lines.indexOf(line)).length;
      return { ...line, exchange: isInStep ? exchanges[asked] : undefined };
    });
    const due = [...lines, ...optional].map(({ message }) => message);
    this.turns.push({ exchanges, due, missing: placed, spare: spareLinesIn(rest) });
    if (this.variant.strictWording && missing.length === 0) this.compareLayout(exchanges, expected);
  }

  /**
   * A message that never came up is earned if `source` has its words. If not, it is lost in a program that
   * `isUnfinished`, and left out in any other, where another check's fault has kept it back.
   */
  report(ledger: Ledger, source = "", isUnfinished = false): void {
    if (this.seen.size === 0) return;
    const letters = lettersOf(source);
    const textOf = (id: string): string => this.style.messages[id]?.trim() ?? "";
    const isWritten = (id: string): boolean =>
      textOf(id)
        .split(PLACEHOLDER)
        .every((piece, at) => at % 2 === 1 || letters.includes(lettersOf(piece)));
    const { reader, firstExchanges } = this.reading;
    const required = Object.keys(this.style.messages).filter((id) => this.isRequired(id));
    const unseen = required.filter((id) => !this.seen.has(id) && !this.absent.has(id));
    const lost = unseen.filter(
      (id) => isUnfinished && source !== "" && !isWritten(id) && !reader.finds(id, ...firstExchanges),
    );
    const total = this.seen.size + unseen.filter(isWritten).length + lost.length;
    const unchecked = unseen.length - lost.length;
    reportWording(ledger, this.slips(), total, { unwritten: lost.map(textOf), unchecked });
  }

  private slips(): Map<string, Slip> {
    const { reader, firstExchanges } = this.reading;
    const slips = new Map<string, Slip>();
    const missing = this.turns.flatMap((turn) => turn.missing);
    for (const [id, slip] of missing.length === 0 ? [] : findSlips(this.turns, this.style.messages, reader)) {
      const pattern = this.patternFor(missing.find(({ message }) => message === id) as Line, "inside");
      slip.isElsewhere = slip.printed === undefined && firstExchanges.some(({ output }) => pattern.test(output));
      if (slip.printed !== undefined || !this.absent.has(id)) slips.set(id, slip);
    }
    return this.layoutSlip ? slips.set(LAYOUT, this.layoutSlip) : slips;
  }

  private isRequired(id: string): boolean {
    const { game, messages } = this.variant;
    return id !== BLANK_LINE.message && !game.ownMessages?.includes(id) && messages[id]?.trim() !== "";
  }

  // A message must have its line to itself, or share it with other messages, so that an added "!" counts.
  private strikeOut(
    text: string,
    lines: readonly DueLine[],
    optional: readonly Line[],
  ): { missing: DueLine[]; rest: string } {
    // Patterns take any number, so a row that has its own numbers goes first, before another row can take its line.
    const printed = text.split("\n").map((line) => line.trim());
    const inexact = lines.filter((line) => {
      const at = printed.indexOf(formatLine(line, this.style.messages).trim());
      if (at !== -1) printed[at] = USED;
      return at === -1;
    });
    let rest = printed.join("\n");
    const notAlone = inexact.filter((line) => {
      const before = rest;
      rest = rest.replace(this.patternFor(line, "alone"), USED);
      return rest === before;
    });
    const without = (some: readonly Line[], from: string): string =>
      some.reduce((left, line) => left.replace(this.patternFor(line, "inside"), USED), from);
    const missing = notAlone.filter((line) => {
      const match = this.patternFor(line, "inside").exec(rest);
      if (match === null || this.variant.game.freeLineBreaks) return match === null;
      const whole = rest.slice(rest.lastIndexOf("\n", match.index) + 1).split("\n", 1)[0] ?? "";
      return (
        without([...notAlone, ...optional], whole)
          .replaceAll(USED, "")
          .trim() !== ""
      );
    });
    const found = notAlone.filter((line) => !missing.includes(line));
    return { missing, rest: without(found, rest) };
  }

  private patternFor(line: Line, where: "alone" | "inside"): RegExp {
    const key = `${where} ${line.message} ${Object.values(line.values ?? {}).filter((value) => !/^[-\d.]+$|^[A-Z][a-z]+$/.test(String(value)))}`;
    let pattern = this.patterns.get(key);
    if (pattern === undefined) {
      const edges = where === "alone" ? ["^[^\\S\\n]*", "[^\\S\\n]*$"] : ["(?<![^\\s\\0.!?:])", "(?![^\\s\\0A-Z])"];
      pattern = new RegExp(`${edges[0]}${patternOf(line, this.style)}${edges[1]}`, "mu");
      this.patterns.set(key, pattern);
    }
    return pattern;
  }

  private compareLayout(exchanges: readonly Exchange[], expected: readonly Expected[]): void {
    this.seen.add(LAYOUT);
    const text = exchanges.map(({ output }) => output).join("");
    if (this.layoutSlip || new RegExp(`^${this.layoutOf(expected)}$`, "u").test(text.slice(0, MAX_TEXT))) return;
    const lines = expected.filter((item) => "message" in item);
    const shown = lines.map((line) => formatLine(line, this.style.messages) + (line.prompt ? "" : "\n")).join("");
    const due = JSON.stringify(shown);
    const printed = JSON.stringify(text.slice(0, 600));
    this.layoutSlip = { expected: due, printed, at: { exchange: endOf(exchanges) } };
  }

  private layoutOf(expected: readonly Expected[]): string {
    const { game } = this.variant;
    const parts = expected.map((item) => {
      if ("optional" in item) return `(?:${this.layoutOf(item.optional)})?`;
      if ("anyLine" in item || game.ownMessages?.includes(item.message)) return "(?:.+\\n)?";
      if (game.freeLineBreaks) return `\\s*${patternOf(item, this.style)}\\s*`;
      return patternOf(item, { ...this.style, exactSpace: true }) + (item.prompt ? "" : "\\n");
    });
    return parts.join("");
  }
}

function spareLinesIn(rest: string): string[] {
  const pieces = rest.split(/[\n\0]/).map((line) => line.trim().slice(0, 300));
  return [...new Set(pieces)].filter((line) => /[\p{L}\d]/u.test(line)).slice(-MAX_SPARE_LINES);
}

function optionalIn(expected: readonly Expected[]): Line[] {
  return expected.flatMap((item) =>
    "optional" in item ? [...item.optional.filter((one) => "message" in one), ...optionalIn(item.optional)] : [],
  );
}

function lettersOf(text: string): string {
  return text.replace(/\\[nt]|%[-\d.]*[a-z]|\P{L}/gu, "");
}
