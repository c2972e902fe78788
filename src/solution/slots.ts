import { BAR_WORD } from "../referee/read/bars.js";
import { BLANK, type Clause } from "../referee/read/clauses.js";
import { DRAWING_FORM } from "../referee/read/drawings.js";
import type { OutputReader } from "../referee/read/output-reader.js";
import { agree, type Value } from "../referee/read/values.js";
import { groupBy, neighbours } from "../statistics/tally.js";
import { isPrompted, type Sighting, sightingsBy } from "./sightings.js";

/** One place for a value in one form of clause. */
export interface Slot {
  id: string;
  form: string;
  index: number;
  /**
   * A `fact` must be shown. A `choice` is one of a few words, for which other words will do. The rest are held only
   * against a program that uses the solution's words: an `echo` of the input, the question or a label, a `counter`, and a `fixed` value.
   */
  kind: "fact" | "choice" | "echo" | "counter" | "fixed";
  /** True for the rows of a list that is always in order. */
  isSorted: boolean;
}

/** A form with more wordings than this holds data, such as a card's name. */
export const MAX_WORDINGS = 12;

/** More words than this in one place are names, such as states, for which no other words will do. */
const MAX_CHOICES = 6;

export function slotId(form: string, index: number): string {
  return `${index}:${form}`;
}

export function indexOf(slotId: string): number {
  return Number.parseInt(slotId, 10);
}

/** Learns what kind of value stands in each place of the solution's output. */
export class SlotFinder {
  constructor(private readonly reader: OutputReader) {}

  /** By form. */
  slotsIn(turns: readonly Sighting[]): Map<string, Slot[]> {
    const forms = [...sightingsBy(turns, ({ form }) => form)];
    const slots = new Map(forms.map(([form, sightings]) => [form, this.slotsOf(form, sightings)]));
    this.findSharedCounters(slots.values(), turns);
    for (const [form, sightings] of forms) {
      if (!sightings.every((sighting) => isPrompted(sighting, this.reader))) continue;
      for (const slot of slots.get(form) ?? [])
        if (slot.kind === "fact" && this.restatesFact(sightings, slot, slots)) slot.kind = "echo";
    }
    return slots;
  }

  /** True for the 4 of "Hold die 2 (4)?", which the last row of dice has already shown. */
  private restatesFact(
    sightings: readonly Sighting[],
    { form, index }: Slot,
    slots: ReadonlyMap<string, Slot[]>,
  ): boolean {
    const factsIn = (output: string): Value[] =>
      this.reader
        .read(output)
        .filter((clause) => clause.form !== form)
        .flatMap((clause) => clause.values.filter((_, at) => slots.get(clause.form)?.[at]?.kind === "fact"));
    return sightings.every(({ game, at, clauses }) => {
      const last = game.turns.findLast(({ output }, turn) => turn <= at && factsIn(output).length > 0);
      const shown = factsIn(last?.output ?? "");
      return clauses.every(({ values }) => shown.some(({ key }) => key === values[index]?.key));
    });
  }

  private slotsOf(form: string, sightings: readonly Sighting[]): Slot[] {
    const all = sightings.flatMap(({ clauses }) => clauses);
    const hasFewWordings = new Set(all.map(({ literal }) => literal)).size <= MAX_WORDINGS;
    const slots = (all[0]?.values ?? []).map((_, index): Slot => {
      const lists = sightings.map(({ clauses }) => clauses.map(({ values }) => values[index] as Value));
      const keysOf = (list: readonly Value[]): string => [...new Set(list.map(({ key }) => key))].join(" ");
      const first = keysOf(lists[0] ?? []);
      const isWord = all.every(({ values }) => isPlainWord(values[index] as Value));
      const kind = ((): Slot["kind"] => {
        if (form === DRAWING_FORM) return "fact";
        if (lists.every((list) => keysOf(list) === first)) return "fixed";
        if (this.isEcho(sightings, lists)) return "echo";
        if (!isBar(form, index) && this.isCounter(sightings, lists)) return "counter";
        const isFew = isWord && hasFewWordings && new Set(lists.flat().map(({ key }) => key)).size <= MAX_CHOICES;
        return isFew && lists.every((list) => list.length <= 2) ? "choice" : "fact";
      })();
      return { id: slotId(form, index), form, index, kind, isSorted: kind === "fact" && isSorted(lists) };
    });
    for (const slot of slots)
      if (slot.kind === "fact" && slots.at(-1)?.kind === "fact" && isInLabel(all, slot.index)) slot.kind = "echo";
    const facts = slots.filter(({ kind }) => kind === "fact");
    const restated = facts.length > 1 ? facts.filter(({ index }) => this.restatesQuestion(sightings, index)) : [];
    if (restated.length < facts.length) for (const slot of restated) slot.kind = "echo";
    return slots;
  }

  /** True for the 6 and the 2 of "6 - 2 should be 4", which the question had just given. */
  private restatesQuestion(sightings: readonly Sighting[], index: number): boolean {
    return sightings.every((sighting) => {
      const { game, at, clauses } = sighting;
      const given = this.reader.read(game.turns[at - 1]?.output ?? "").at(-1)?.values ?? [];
      const isGiven = ({ values }: Clause): boolean => given.some((value) => agree(value, values[index] as Value));
      return !isPrompted(sighting, this.reader) && clauses.every(isGiven);
    });
  }

  /** One count may open many sentences, as "Question 3:" opens each question of a quiz. */
  private findSharedCounters(all: Iterable<Slot[]>, turns: readonly Sighting[]): void {
    const openingOf = ({ form }: { form: string }): string => form.slice(0, form.indexOf(BLANK) + 1);
    const firsts = [...all].flatMap(([first]) => (first?.kind === "fact" ? first : []));
    const shared = [...groupBy(firsts, openingOf)].filter(([, slots]) => slots.length > 1);
    const byOpening = shared.length > 0 ? sightingsBy(turns, openingOf) : undefined;
    for (const [opening, slots] of shared) {
      const sightings = byOpening?.get(opening) ?? [];
      const lists = sightings.map(({ clauses }) => clauses.flatMap(({ values }) => values.slice(0, 1)));
      if (this.isCounter(sightings, lists)) for (const slot of slots) slot.kind = "counter";
    }
  }

  /** True for a number that only counts turns or rows, as in "Question 3". A prompt that comes again may keep its count. */
  private isCounter(sightings: readonly Sighting[], lists: readonly Value[][]): boolean {
    const countsFromZero = (list: readonly Value[]): boolean => list.every(({ number }, row) => number === row);
    if (lists.some(({ length }) => length > 2) && lists.every(countsFromZero)) return true;
    if (lists[0]?.[0]?.number !== 1) return false;
    const inGames = groupBy(sightings.keys(), (n) => sightings[n]?.game);
    const runs = [...inGames.values()].map((own) => own.flatMap((n) => lists[n] ?? []).map(({ number }) => number));
    const mayStay = sightings.every((sighting) => isPrompted(sighting, this.reader));
    const steps = runs.flatMap((run) => neighbours(run)).filter(([before, after]) => !mayStay || before !== after);
    const rises = steps.filter(([before = Number.NaN, after]) => after === before + 1).length;
    const restarts = steps.filter(([, after]) => after === 1).length;
    return rises > restarts / 2 && rises + restarts >= steps.length && runs.every((run) => run[0] === 1);
  }

  /** True where the value is always in the latest answer to one and the same question. */
  private isEcho(sightings: readonly Sighting[], lists: readonly Value[][]): boolean {
    const first = sightings[0] as Sighting;
    const isAlone = first.clauses[0]?.values.length === 1;
    return [...new Set(first.game.turns.map(({ asks }) => asks))].some((key) => {
      const answers: Value[][] = [];
      const areGiven = sightings.every(({ game: { turns }, at }, n) => {
        const typed = turns.findLast((_, k) => k > 0 && k <= at && turns[k - 1]?.asks === key)?.typed ?? "";
        const given = this.reader.clauses.parse(typed).flatMap(({ values }) => values);
        answers.push(given);
        return lists[n]?.every((value) => given.some((other) => agree(value, other)));
      });
      return areGiven && !(isAlone && arePicked(lists, answers));
    });
  }
}

/** True where `lists` choose among the values of their `answers`, as a largest number does, or put them in another order. */
function arePicked(lists: readonly Value[][], answers: readonly Value[][]): boolean {
  const repeats = (isRepeat: (list: readonly Value[], answer: readonly Value[]) => boolean): boolean =>
    lists.every((list, n) => isRepeat(list, answers[n] ?? []));
  const isAt = (place: number) => (list: readonly Value[], answer: readonly Value[]) =>
    list.every((value) => agree(value, answer.at(place) ?? value));
  const places = [-1, ...(answers[0] ?? []).keys()];
  const isWhole = repeats(
    (list, answer) => list.length === answer.length && list.every((one, n) => agree(one, answer[n] as Value)),
  );
  return !isWhole && !places.some((place) => repeats(isAt(place)));
}

/** True for the "shows" of "Dealer shows: 9 of Clubs", which is one of a few words in the label of other values. */
function isInLabel(clauses: readonly Clause[], index: number): boolean {
  const isInside = ({ text, values }: Clause): boolean => {
    const [label = "", rest] = text.split(":");
    const word = values[index] as Value;
    return (
      rest !== undefined &&
      index < values.length - 1 &&
      isPlainWord(word) &&
      label.endsWith(` ${word.text}`) &&
      /[a-z]/.test(word.text[0] ?? "")
    );
  };
  return clauses.every(isInside) && new Set(clauses.map(({ values }) => values[index]?.key)).size <= MAX_CHOICES;
}

function isBar(form: string, index: number): boolean {
  return form.split(BLANK)[index]?.endsWith(`${BAR_WORD} `) ?? false;
}

function isPlainWord({ number, key, passage }: Value): boolean {
  return number === undefined && passage === undefined && !/[_[]/.test(key);
}

function isSorted(lists: readonly Value[][]): boolean {
  const rankOf = ({ number, key }: Value): number | string => number ?? key;
  const long = lists.filter((list) => list.length > 2 && new Set(list.map(rankOf)).size > 2);
  const isOrdered = (rising: boolean): boolean =>
    long.every((list) => neighbours(list.map(rankOf)).every(([a, b]) => a === b || a < b === rising));
  return long.length >= 5 && (isOrdered(true) || isOrdered(false));
}
