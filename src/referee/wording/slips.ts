import { formatLine, type Messages } from "../../engine/messages.js";
import { bestBy, countBy, groupBy, shareOf } from "../../statistics/tally.js";
import type { SentenceReader } from "../read/sentences.js";
import { type Exchange, endOf } from "../session.js";
import type { DueLine } from "./expected-text.js";
import { likeness, pairLines, type Wanted } from "./pair-lines.js";
import type { Slip } from "./report.js";

/** One turn, once the messages that it has exactly are struck out. */
export interface Compared {
  exchanges: readonly Exchange[];
  /** The ids of the messages that were due or allowed. */
  due: readonly string[];
  /** Each has the exchange that should have printed it, where the program asks as many questions as the handout. */
  missing: readonly (DueLine & { exchange?: Exchange | undefined })[];
  /** The lines that are left. */
  spare: readonly string[];
}

type Missing = Compared["missing"][number];
type Lapse = { line: Missing; turn: Compared };

const TURNS_TRIED = 12;
const USUALLY = 0.6;
const PLAINLY = 0.6;

/** For each message that is missing from some turn, the turn that best shows what the program prints in its place. */
export function findSlips(turns: readonly Compared[], messages: Messages, reader: SentenceReader): Map<string, Slip> {
  const lapses = groupBy(
    turns.flatMap((turn) => turn.missing.map((line): Lapse => ({ line, turn }))),
    ({ line }) => line.message,
  );
  const formOf = (line: string): string => `${reader.parse(line).map(({ template }) => template)}`;
  const companions = companionsOf(lapses, turns, formOf);
  const textOf = ({ message, values = {}, unknown = [] }: DueLine): string => {
    const known = Object.entries(values).filter(([name]) => !unknown.includes(name));
    return formatLine({ message, values: Object.fromEntries(known) }, messages).trim();
  };
  const likestTo = (line: string): string | undefined => {
    const rivals = [...lapses].filter(([id]) => companions.get(id)?.has(formOf(line)));
    return bestBy(rivals, ([, [first]]) => likeness(line, textOf(first.line)))?.[0];
  };
  // Whatever its words, the line that a program waits at is its prompt, unless it is plainly another message.
  const isPromptFor = (due: Missing, line: string, { missing }: Compared): boolean => {
    if (!due.prompt || !due.exchange?.output.trimEnd().endsWith(line)) return false;
    const likest = bestBy(missing, (other) => likeness(line, textOf(other))) ?? due;
    return likest.prompt === true || likeness(line, textOf(likest)) < PLAINLY;
  };
  const wantedIn = (turn: Compared): Wanted[] =>
    turn.missing.map((due) => ({
      text: textOf(due),
      prompt: due.prompt ?? false,
      isRead: (line) =>
        due.said?.line?.includes(line) ??
        (reader.parse(line).some(({ meanings }) => meanings.includes(due.message)) || isPromptFor(due, line, turn)),
      admits: (line) => likestTo(line) === due.message,
    }));

  const slipIn = ({ line, turn }: Lapse): Slip => {
    const { exchanges, missing, spare } = turn;
    const paired = pairLines(wantedIn(turn), spare, exchanges);
    const printed = paired[missing.indexOf(line)];
    const expected = textOf(line);
    const nearness = (other: string): number => likeness(other, expected) - Number(paired.includes(other)) / 10;
    const ownWords = spare.filter((other) => reader.parse(other).every(({ meanings }) => meanings.length === 0));
    const inPlace = ownWords.filter((other) => line.exchange?.output.includes(other));
    const nearest = (inPlace.length > 0 ? inPlace : ownWords).toSorted((a, b) => nearness(b) - nearness(a)).slice(0, 2);
    const exchange = [line.exchange, ...exchanges].find((one) => one?.output.includes(printed ?? ""));
    const at = { exchange: exchange ?? endOf(exchanges), line: printed };
    return { expected, printed, others: ownWords.filter((other) => nearest.includes(other)), at };
  };
  return new Map([...lapses].map(([id, own]) => [id, clearestOf(own, slipIn)]));
}

/** By message: the forms of line that may stand for it. One that often comes without it, or is often absent, does not. */
function companionsOf(
  lapses: ReadonlyMap<string, readonly Lapse[]>,
  turns: readonly Compared[],
  formOf: (line: string) => string,
): Map<string, Set<string>> {
  const sightings = turns.flatMap((turn) => [...new Set(turn.spare.map(formOf))].map((form) => ({ form, turn })));
  const byForm = [...groupBy(sightings, ({ form }) => form)];
  return new Map(
    [...lapses].map(([id, own]) => {
      const counts = countBy(own, ({ turn }) => turn);
      const usual = byForm.filter(
        ([, seen]) =>
          seen.reduce((sum, { turn }) => sum + (counts.get(turn) ?? 0), 0) >= USUALLY * own.length &&
          shareOf(seen, ({ turn }) => turn.due.includes(id)) >= USUALLY,
      );
      return [id, new Set(usual.map(([form]) => form))];
    }),
  );
}

/** The first slip with a printed line to show, from the turns whose due values are best known. */
function clearestOf(lapses: readonly Lapse[], slipIn: (lapse: Lapse) => Slip): Slip {
  let first: Slip | undefined;
  for (const lapse of lapses
    .toSorted((a, b) => Number(isVague(a.line)) - Number(isVague(b.line)))
    .slice(0, TURNS_TRIED)) {
    const slip = slipIn(lapse);
    if (slip.printed !== undefined) return slip;
    first ??= slip;
  }
  return first as Slip;
}

function isVague({ unknown = [] }: DueLine): boolean {
  return unknown.length > 0;
}
