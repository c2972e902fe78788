import { distance } from "fastest-levenshtein";
import type { Clause } from "../../referee/read/clauses.js";
import { MAX_LINE } from "../../referee/read/sentences.js";
import { agree } from "../../referee/read/values.js";
import { bestBy, shareOf } from "../../statistics/tally.js";
import { lettersOf } from "../made-text.js";
import type { Message } from "../script.js";
import type { Slot } from "../slots.js";
import { type Break, rankOf } from "./breaks.js";
import type { Match } from "./choose-partner.js";
import type { Meeting, Shown } from "./hearing.js";

const MOST_CHANGED = 0.4;

/**
 * No other words will do for a passage, but it may stand anywhere in the turn. A program that never prints one exactly
 * may only have its own way to set the letters out, so then it must be plain what it prints instead.
 */
export function judgePassages(
  meeting: Meeting,
  message: Message,
  slot: Slot,
  { main, isEverShown }: Match,
): Break | undefined {
  const { at, due, said } = meeting;
  const shown = said.clauses.flatMap(({ values }) => values);
  const wanted = due.values.get(slot.id)?.find((passage) => !shown.some((value) => agree(value, passage)));
  if (wanted === undefined) return undefined;
  const near = nearestTo(wanted, meeting);
  const inPlace = main && said.values.get(main.slot)?.[0]?.clause;
  const hasLetters = lettersOf(said.clauses.map(({ text }) => text).join("")).includes(lettersOf(wanted.text));
  const isOther = near !== undefined || shown.some(({ passage }) => passage === "made");
  const found = { at, rank: rankOf(wanted, slot), message, slot, due: wanted.clause, wanted };
  return {
    ...found,
    kind: "unshown",
    // Whether another random string is a fault or only other luck is for the dice's judge to say.
    isSure: isEverShown || wanted.passage === "drawn" || (isOther && !hasLetters),
    said: near ?? inPlace,
  };
}

/** True where the program prints something near most of the passages that are due, right or not. */
export function triesPassages(meetings: readonly Meeting[]): boolean {
  const dues = meetings.flatMap((meeting) =>
    [...meeting.due.values.values()]
      .flat()
      .flatMap((wanted) => (wanted.passage === "made" ? [{ wanted, meeting }] : [])),
  );
  return shareOf(dues, ({ wanted, meeting }) => nearestTo(wanted, meeting) !== undefined) >= 0.5;
}

function nearestTo({ text }: Shown, { due, said }: Meeting): Clause | undefined {
  const others = said.clauses.filter(({ line }) => !due.clauses.some((one) => one.line === line));
  const closest = bestBy(others, ({ line }) => -changesTo(text, line));
  return closest && changesTo(text, closest.line) <= MOST_CHANGED * text.length ? closest : undefined;
}

/** How many letters must change for `line` to hold `text`, roughly. */
function changesTo(text: string, line: string): number {
  const starts = [...line.slice(0, MAX_LINE).matchAll(/(?<![\p{L}\d])\S/gu)].map(({ index }) => index);
  return Math.min(text.length, ...starts.map((start) => distance(text, line.slice(start, start + text.length))));
}
