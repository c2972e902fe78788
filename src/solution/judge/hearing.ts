import type { Clause } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import type { Value } from "../../referee/read/values.js";
import type { Played } from "../follow.js";
import type { Message, Script } from "../script.js";
import { slotId } from "../slots.js";
import { NAMING_NUMBERS, wordingsWithAmounts } from "./amounts.js";

/** One turn's output, taken apart. */
export interface Heard {
  output: string;
  clauses: readonly Clause[];
  /** Each clause under its form, under its very words where those differ, and under its form with a telling amount. */
  wordings: ReadonlyMap<string, Clause>;
  /** By slot, in order. */
  values: ReadonlyMap<string, readonly Shown[]>;
}

export interface Shown extends Value {
  clause: Clause;
  /** Its clause's place in the turn. Equal lines share their clauses. */
  row: number;
}

/** A turn of the solution's, and the same turn of a student's program. */
export interface Meeting {
  at: number;
  typed: string | undefined;
  due: Heard & { messages: ReadonlyMap<Message, Clause> };
  said: Heard;
  /** True where both print the same, apart from spaces at the ends of lines and empty lines. */
  isVerbatim: boolean;
  /** The key of the question that the solution then asks. */
  asks: string | undefined;
  /** True where it has just asked the same. */
  asksAgain: boolean;
  /** True where the program makes more draws in it than the solution. */
  drawsMore: boolean;
  /** The form of the program's question, if it asks one. */
  question: string | undefined;
}

/** Reads both sides of the games that one program has played. */
export class Hearing {
  private readonly dues = new Map<string, Meeting["due"]>();
  private readonly saids = new Map<string, Heard>();
  private readonly known = new WeakMap<Played, Meeting[]>();
  private readonly amounts: ReadonlySet<string>;

  constructor(
    private readonly script: Script,
    readonly reader: OutputReader,
  ) {
    this.amounts = new Set([
      "0",
      ...NAMING_NUMBERS,
      ...[...script.messages.values()].flatMap(({ amounts }) => amounts),
    ]);
  }

  meetingsIn(played: Played): Meeting[] {
    const meetings =
      this.known.get(played) ??
      played.turns.map(({ output, state, draws }, at) => {
        const { output: expected = "", asks, typed } = played.game.turns[at] ?? {};
        const said = this.said(output);
        return {
          at,
          typed,
          due: this.due(expected),
          said,
          isVerbatim: output === expected || tidied(output) === tidied(expected),
          asks,
          asksAgain: asks !== undefined && asks === played.game.turns[at - 1]?.asks,
          drawsMore: draws.length > (played.game.turns[at]?.draws.length ?? 0),
          question: state === "waiting" ? said.clauses.at(-1)?.form : undefined,
        };
      });
    this.known.set(played, meetings);
    return meetings;
  }

  said(output: string): Heard {
    const heard = this.saids.get(output) ?? takeApart(output, this.reader.read(output), this.amounts);
    this.saids.set(output, heard);
    return heard;
  }

  due(output: string): Meeting["due"] {
    let heard = this.dues.get(output);
    if (heard === undefined) {
      const clauses = this.script.reader.read(output);
      const messages = new Map<Message, Clause>();
      for (const clause of clauses) {
        const message = this.script.messageOf(clause);
        if (message !== undefined && !messages.has(message)) messages.set(message, clause);
      }
      heard = { ...takeApart(output, clauses, this.amounts), messages };
      this.dues.set(output, heard);
    }
    return heard;
  }
}

function tidied(output: string): string {
  return output
    .split("\n")
    .flatMap((line) => line.trimEnd() || [])
    .join("\n");
}

function takeApart(output: string, clauses: readonly Clause[], amounts: ReadonlySet<string>): Heard {
  const wordings = new Map<string, Clause>();
  const values = new Map<string, Shown[]>();
  for (const [row, clause] of clauses.entries()) {
    for (const wording of [clause.form, clause.literal, ...wordingsWithAmounts(clause, amounts)])
      if (!wordings.has(wording)) wordings.set(wording, clause);
    clause.values.forEach(({ text, key, number, decimals, converted, also, width, passage, isPercent }, index) => {
      const slot = slotId(clause.form, index);
      const list = values.get(slot) ?? [];
      list.push({ text, key, number, decimals, converted, also, width, passage, isPercent, clause, row });
      values.set(slot, list);
    });
  }
  return { output, clauses, wordings, values };
}

/** The distinct pairs of outputs among `meetings`, each with how often it came. */
export function tallied(meetings: readonly Meeting[]): [Meeting, number][] {
  const counts = new Map<Heard, Map<Heard, [Meeting, number]>>();
  for (const meeting of meetings) {
    const row = counts.get(meeting.due) ?? new Map<Heard, [Meeting, number]>();
    counts.set(meeting.due, row.set(meeting.said, [meeting, (row.get(meeting.said)?.[1] ?? 0) + 1]));
  }
  return [...counts.values()].flatMap((row) => [...row.values()]);
}

export function add<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function inner<Key, Inner, Item>(rows: Map<Key, Map<Inner, Item>>, key: Key): Map<Inner, Item> {
  const row = rows.get(key) ?? new Map<Inner, Item>();
  rows.set(key, row);
  return row;
}
