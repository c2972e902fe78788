import type { SeededDice } from "../../engine/dice.js";
import { ClauseReader } from "../../referee/read/clauses.js";
import { faceOf } from "../dice/decks.js";
import { allows, fill, type Prompt, promptIn, type Range, stepOf, type TypedLine } from "../inputs.js";
import type { Typist } from "../play-solution.js";
import type { RecordedTurn } from "../recording.js";

/** Where a value worth typing may be found. */
const HINTS = ["shown", "foreseen", "drawn", "worked out", "source", "edge", "typed"] as const;
type Hint = (typeof HINTS)[number];

interface Knowledge {
  dice: SeededDice;
  /** The numbers in the solution's source. */
  literals: readonly string[];
  /** An earlier game with the same luck, which shows what is to come. */
  foreseen?: readonly RecordedTurn[] | undefined;
}

const reader = new ClauseReader();

/**
 * A player with habits of its own: favourite lines, and a favourite kind of hint. Random lines alone would seldom
 * find a hidden number, stake a whole purse or answer every question of a quiz.
 */
export function explorer(knowledge: Knowledge, zeal: number): Typist {
  const { dice } = knowledge;
  const one = <Item>(items: readonly Item[]): Item | undefined => items[dice.roll("item", 0, items.length - 1)];
  const favourite = knowledge.foreseen && dice.chance("foresight", 50) ? "foreseen" : one(HINTS);
  const weights = new Map<TypedLine, number>();
  const byHabit = (lines: readonly TypedLine[]): TypedLine => {
    for (const line of lines) if (!weights.has(line)) weights.set(line, one([0.05, 1, 1, 4]) ?? 1);
    let left = dice.fraction() * lines.reduce((total, line) => total + (weights.get(line) ?? 0), 0);
    for (const line of lines) {
      left -= weights.get(line) ?? 0;
      if (left < 0) return line;
    }
    return lines[0] as TypedLine;
  };
  return (prompt, turns) => {
    if (dice.fraction() >= zeal) return fill(byHabit(prompt.lines), ({ low, high }) => dice.roll("value", low, high));
    const hint = (dice.chance("favourite", 75) ? favourite : one(HINTS)) ?? "shown";
    const texts = (range?: Range): string[] => hinted(hint, turns, knowledge, range);
    const whole = one(wholeLines(prompt, texts()));
    const line = byHabit(prompt.lines);
    const hasRanges = line.parts.some((part) => typeof part !== "string");
    if (whole !== undefined && (!hasRanges || dice.chance("whole", 70))) return whole;
    const ranges = line.parts.filter((part) => typeof part !== "string").length;
    return fill(line, (range, at) => {
      const steps = texts(range).flatMap((text) => stepOf(range, text) ?? []);
      // Several values on one line are often the last draws, in order.
      const step = ranges > 1 && hint === "drawn" ? steps.slice(0, ranges)[at] : one(steps);
      const nudge = dice.chance("nudge", 20) ? (one([-1, 1]) ?? 0) : 0;
      return step === undefined
        ? dice.roll("value", range.low, range.high)
        : Math.min(range.high, Math.max(range.low, step + nudge));
    });
  };
}

function wholeLines({ lines }: Prompt, texts: readonly string[]): string[] {
  const wanted = new Set(texts.map((text) => text.toLowerCase()));
  const listed = lines.filter(
    ({ parts, written }) => parts.every((part) => typeof part === "string") && wanted.has(written.toLowerCase()),
  );
  const filled = [...new Set(texts)].filter(
    (text) => text.length > 1 && lines.some((line) => line.parts.length > 1 && allows(line, text)),
  );
  return [...listed.map(({ written }) => written), ...filled];
}

function hinted(
  hint: Hint,
  turns: readonly RecordedTurn[],
  { literals, foreseen = [], dice }: Knowledge,
  range?: Range,
): string[] {
  const typed = turns.flatMap((turn) => turn.typed ?? []);
  if (hint === "source") return [...literals];
  if (hint === "typed") return [...typed.slice(-6), ...typed.slice(-6).flatMap((line) => line.split(" "))];
  if (hint === "worked out") return sumsIn(promptIn(turns.at(-1)?.output ?? ""));
  if (hint === "edge") return range === undefined ? [] : [range.low, range.high].map((step) => textAt(range, step));
  if (hint === "drawn") {
    const draws = (turns.findLast((turn) => turn.draws.length > 0)?.draws ?? []).slice(-8);
    const first =
      range === undefined || range.isLetter || dice.chance("offset", 15)
        ? dice.roll("offset", 0, 1)
        : range.low / 10 ** range.decimals;
    const offset = first < 0 ? dice.roll("offset", 0, 1) : first;
    return draws.map((draw) => String(faceOf(draw) + offset));
  }
  const later = foreseen.slice(turns.length);
  const reach = dice.chance("far", 35) ? later.slice(-1) : later.slice(0, dice.roll("reach", 1, 3));
  const outputs = (hint === "foreseen" && reach.length > 0 ? reach : turns.slice(-dice.roll("reach", 1, 3))).map(
    ({ output }) => output,
  );
  // What the program says every time is no news.
  const opening = new Set(hint === "foreseen" ? turns.at(-1)?.output.split("\n") : []);
  const lines = outputs.flatMap((output) => output.slice(-2000).split("\n")).filter((line) => !opening.has(line));
  const tokens = lines.flatMap((line) => line.match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? []);
  if (!range?.isLetter) return tokens;
  const word = tokens.findLast((token) => token.length > 2) ?? "";
  return [...word.toLowerCase()].filter((letter) => !typed.includes(letter));
}

function textAt({ isLetter, decimals }: Range, step: number): string {
  return isLetter ? String.fromCharCode(step) : String(step / 10 ** decimals);
}

/** The answer to the sum that a quiz asks. */
function sumsIn(prompt: string): string[] {
  const values = reader.parse(prompt).flatMap((clause) => clause.values);
  const [a = 0, b = 0] = values.flatMap(({ number }) => number ?? []).slice(-2);
  const answers: Record<string, number> = { "+": a + b, "-": a - b, "*": a * b, "/": Math.trunc(a / b), "%": a % b };
  const asked = answers[values.findLast(({ key }) => key in answers)?.key ?? ""];
  return (asked === undefined ? Object.values(answers) : [asked]).map(String);
}
