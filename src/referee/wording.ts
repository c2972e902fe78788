import { BLANK_LINE, formatLine, type Line } from "../engine/messages.js";
import type { Variant } from "../engine/terminal.js";
import { type Expected, type PatternStyle, patternOf } from "./expected-text.js";
import type { Ledger } from "./ledger.js";
import { nearestLine } from "./nearest-line.js";
import { type Exchange, endOf, type Place } from "./session.js";

export interface Slip {
  expected: string;
  /** The nearest thing that the program printed. */
  printed: string | undefined;
  at: Place;
  beside?: Place;
}

const LAYOUT = "(layout)";
const USED = "\0";
const MAX_TEXT = 20_000;

/** The `wording` check: holds output against what the engine prints for the events that the program reported. */
export class Wording {
  private readonly seen = new Set<string>();
  private readonly slips = new Map<string, Slip>();
  private readonly patterns = new Map<string, RegExp>();
  private readonly compared = new Set<string>();
  private readonly style: PatternStyle;

  constructor(
    private readonly variant: Variant & { strictWording: boolean },
    fixedPlaceholders: readonly string[],
  ) {
    this.style = { messages: variant.messages, fixedPlaceholders, exactSpace: false };
  }

  /** Leave out output in which a logic fault was found, so that the mistake is charged once. */
  expect(exchanges: readonly Exchange[], expected: readonly Expected[]): void {
    const text = exchanges.map(({ output }) => output.slice(0, MAX_TEXT)).join("\n");
    const lines = expected.filter((item): item is Line => "message" in item && this.isRequired(item));
    const key = `${lines.map(({ message }) => message)}\n${text}`;
    if (exchanges.length === 0 || this.compared.has(key)) return;
    this.compared.add(key);
    const { missing, rest } = this.strikeOut(text, lines, optionalIn(expected));
    for (const { message } of lines) this.seen.add(message);
    for (const line of missing) this.noteSlip(line, rest, exchanges);
    if (this.variant.strictWording && missing.length === 0) this.compareLayout(exchanges, expected);
  }

  report(ledger: Ledger): void {
    reportWording(ledger, this.slips, this.seen.size);
  }

  private isRequired({ message }: Line): boolean {
    const { game, messages } = this.variant;
    return message !== BLANK_LINE.message && !game.ownMessages?.includes(message) && messages[message]?.trim() !== "";
  }

  // A message must have its line to itself, or share it with other messages, so that an added "!" counts.
  private strikeOut(
    text: string,
    lines: readonly Line[],
    optional: readonly Line[],
  ): { missing: Line[]; rest: string } {
    let rest = text;
    const missing = lines.filter((line) => {
      const before = rest;
      rest = rest.replace(this.patternFor(line, "alone"), USED);
      return rest === before;
    });
    const shared = missing.reduce((left, line) => left.replace(this.patternFor(line, "inside"), USED), rest);
    const stillMissing = missing.filter((line) => {
      const match = this.patternFor(line, "inside").exec(rest);
      if (match === null) return true;
      if (this.variant.game.freeLineBreaks) return false;
      const whole = rest.slice(rest.lastIndexOf("\n", match.index) + 1).split("\n", 1)[0] ?? "";
      const others = [...missing, ...optional].reduce(
        (left, other) => left.replace(this.patternFor(other, "inside"), ""),
        whole,
      );
      return others.replaceAll(USED, "").trim() !== "";
    });
    return { missing: stillMissing, rest: this.variant.game.freeLineBreaks ? shared : rest };
  }

  private patternFor(line: Line, where: "alone" | "inside"): RegExp {
    const key = `${where} ${line.message} ${Object.values(line.values ?? {}).filter((value) => !/^[-\d.]+$|^[A-Z][a-z]+$/.test(String(value)))}`;
    let pattern = this.patterns.get(key);
    if (pattern === undefined) {
      const source = patternOf(line, this.style);
      const edges = where === "alone" ? ["^[^\\S\\n]*", "[^\\S\\n]*$"] : ["(?<![^\\s\\0.!?:])", "(?![^\\s\\0A-Z])"];
      pattern = new RegExp(`${edges[0]}${source}${edges[1]}`, "mu");
      this.patterns.set(key, pattern);
    }
    return pattern;
  }

  private noteSlip(slip: Line & { prompt?: boolean }, rest: string, exchanges: readonly Exchange[]): void {
    const { message } = slip;
    if (this.slips.has(message)) return;
    const expected = formatLine(slip, this.style.messages).trim();
    const taken = [...this.slips.values()].map((other) => other.printed);
    const left = rest.split("\n").map((line) => line.replaceAll(USED, "").trim().slice(0, 300));
    const free = left.filter((line) => !taken.includes(line));
    const printed = nearestLine({ text: expected, prompt: slip.prompt === true }, free, exchanges);
    const exchange = exchanges.find(({ output }) => printed && output.includes(printed)) ?? endOf(exchanges);
    this.slips.set(message, { expected, printed, at: { exchange, line: printed } });
  }

  private compareLayout(exchanges: readonly Exchange[], expected: readonly Expected[]): void {
    this.seen.add(LAYOUT);
    const text = exchanges.map(({ output }) => output).join("");
    if (this.slips.has(LAYOUT) || new RegExp(`^${this.layoutOf(expected)}$`, "u").test(text.slice(0, MAX_TEXT))) return;
    const lines = expected.filter((item) => "message" in item);
    const shown = lines.map((line) => formatLine(line, this.style.messages) + (line.prompt ? "" : "\n")).join("");
    const at = { exchange: endOf(exchanges) };
    this.slips.set(LAYOUT, { expected: JSON.stringify(shown), printed: JSON.stringify(text.slice(0, 600)), at });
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

/** The verdict on `total` messages that came up, of which `slips` differ. */
export function reportWording(ledger: Ledger, slips: ReadonlyMap<string, Slip>, total: number): void {
  const [first] = slips.values();
  if (first === undefined) {
    if (total > 0) ledger.pass("wording", `All ${total} messages that came up match the handout.`);
    return;
  }
  ledger.fail("wording", {
    kind: slips.size > 3 ? "many messages differ from the handout" : `differs in ${[...slips.keys()].join(", ")}`,
    message: `${slips.size} of ${total} messages ${slips.size === 1 ? "differs" : "differ"} from the handout. Lines marked - are expected, and lines marked + are the nearest that the program printed.`,
    details: [...new Map([...slips.values()].map((slip) => [slip.expected, slip])).values()].flatMap(
      ({ expected, printed }) => [`- ${expected}`, `+ ${printed ?? "(nothing like it)"}`],
    ),
    credit: 1 - slips.size / total,
    at: first.at,
    beside: first.beside,
  });
}

function optionalIn(expected: readonly Expected[]): Line[] {
  return expected.flatMap((item) =>
    "optional" in item ? [...item.optional.filter((one) => "message" in one), ...optionalIn(item.optional)] : [],
  );
}
