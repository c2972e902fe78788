import { BAR_WORD } from "../referee/read/bars.js";
import { agree, BLANK, type Clause, type Value, wordsOf } from "../referee/read/clauses.js";
import { groupBy, neighbours } from "../statistics/tally.js";
import { Reading } from "./reading.js";
import type { RecordedGame } from "./recording.js";
import { isOptional, type Solution } from "./solution.js";

/** One place for a value in one form of clause. */
export interface Slot {
  id: string;
  form: string;
  index: number;
  /**
   * A `fact` must be shown. A `choice` is one of a few words, for which other words will do. The rest are held only
   * against a program that uses the solution's words: an `echo` of the input, a `counter`, and a `fixed` value.
   */
  kind: "fact" | "choice" | "echo" | "counter" | "fixed";
  /** True for the rows of a list that is always in order. */
  isSorted: boolean;
}

/** Something that the solution says. */
export interface Message {
  id: string;
  form: string;
  /** Shared by the forms that differ only in how many values they list. */
  family: string;
  example: Clause;
  slots: readonly Slot[];
  /** The keys of the numbers that it always has, as a prize has its amount. */
  amounts: readonly string[];
  /** An `event` tells what happened. A `frame`, such as a greeting or a menu, comes whatever happens. */
  kind: "event" | "frame" | "optional";
  isPrompt: boolean;
  /** The questions, and the questions with their answers, that it has followed. */
  follows: ReadonlySet<string>;
  /** The messages that have shared a turn with it. */
  company: ReadonlySet<string>;
  /** In how many turns it was said. */
  count: number;
}

interface Sighting {
  game: RecordedGame;
  at: number;
  clauses: Clause[];
}

/** A form with more wordings than this holds data, such as a card's name. */
export const MAX_WORDINGS = 12;

/** More words than this in one place are names, such as states, for which no other words will do. */
const MAX_CHOICES = 6;

export function slotId(form: string, index: number): string {
  return `${index}:${form}`;
}

export function hasFacts({ slots }: Message): boolean {
  return slots.some(({ kind }) => kind === "fact");
}

/** What a solution says, learned from its games. */
export class Script extends Reading {
  /** In the order in which they are first said. */
  readonly messages = new Map<string, Message>();
  private readonly slots = new Map<string, Slot[]>();

  constructor(games: readonly RecordedGame[], solution: Pick<Solution, "optional">) {
    super(games);
    const turns = games.flatMap((game) =>
      game.turns.map(({ output }, at) => ({ game, at, clauses: this.reader.read(output) })),
    );
    for (const [form, sightings] of sightingsBy(turns, (clause) => clause.form))
      this.slots.set(form, this.slotsOf(form, sightings));
    this.findSharedCounters(turns);
    // A program that always prints the same has nothing else to be judged by.
    if (new Set(games.map(({ turns }) => turns.map(({ output }) => output).join("\0"))).size === 1) {
      for (const slot of [...this.slots.values()].flat()) slot.kind = "fact";
    }
    const moments = momentsAmong(turns);
    for (const [id, sightings] of sightingsBy(turns, (clause) => this.idOf(clause))) {
      const example = sightings[0]?.clauses[0] as Clause;
      const isPrompt = sightings.every((sighting) => this.isLast(sighting));
      const always = [...momentsAmong(sightings)].flatMap(([moment, seen]) =>
        seen === moments.get(moment) ? moment : [],
      );
      const outputs = new Set(sightings.map(({ game, at }) => game.turns[at]?.output ?? ""));
      const isFrame =
        isPrompt ||
        always.includes(OPENING) ||
        isHeading(this.slots.get(example.form) ?? [], sightings, games) ||
        sightings.every((sighting) => momentsOf(sighting).some((moment) => always.includes(moment)));
      const isLeftFree = sightings.every(({ clauses }) => clauses.every((clause) => isOptional(solution, clause.line)));
      this.messages.set(id, {
        id,
        form: example.form,
        family: [...new Set(wordsOf(example.form))].join(" ") || BLANK,
        example,
        slots: this.slots.get(example.form) ?? [],
        amounts: isLeftFree || isFrame ? [] : amountsIn(sightings.flatMap(({ clauses }) => clauses)),
        kind: isLeftFree ? "optional" : isFrame ? "frame" : "event",
        isPrompt,
        follows: contextsAmong(sightings),
        company: new Set([...outputs].flatMap((output) => this.idsIn(output))),
        count: sightings.length,
      });
    }
  }

  /** Undefined for a clause that none of the explored games had. */
  messageOf(clause: Clause): Message | undefined {
    return this.messages.get(this.idOf(clause));
  }

  private idOf({ form, literal }: Clause): string {
    return this.slots.get(form)?.some(({ kind }) => kind === "choice") ? literal : form;
  }

  private idsIn(output: string): string[] {
    return this.reader.read(output).map((clause) => this.idOf(clause));
  }

  private isLast({ game, at, clauses }: Sighting): boolean {
    const { output = "", asks } = game.turns[at] ?? {};
    const last = this.reader.read(output).at(-1);
    return (
      asks !== undefined &&
      clauses.includes(last as Clause) &&
      (!output.endsWith("\n") || /[?:>]$/.test(last?.text ?? ""))
    );
  }

  private slotsOf(form: string, sightings: readonly Sighting[]): Slot[] {
    const all = sightings.flatMap(({ clauses }) => clauses);
    const hasFewWordings = new Set(all.map(({ literal }) => literal)).size <= MAX_WORDINGS;
    return (all[0]?.values ?? []).map((_, index) => {
      const lists = sightings.map(({ clauses }) => clauses.map(({ values }) => values[index] as Value));
      const keysOf = (list: readonly Value[]): string => [...new Set(list.map(({ key }) => key))].join(" ");
      const first = keysOf(lists[0] ?? []);
      const isWord = all.every(({ values }) => isPlainWord(values[index] as Value));
      const kind = ((): Slot["kind"] => {
        if (lists.every((list) => keysOf(list) === first)) return "fixed";
        if (this.isEcho(sightings, lists)) return "echo";
        if (!isBar(form, index) && this.isCounter(sightings, lists)) return "counter";
        const isFew = isWord && hasFewWordings && new Set(lists.flat().map(({ key }) => key)).size <= MAX_CHOICES;
        return isFew && lists.every((list) => list.length <= 2) ? "choice" : "fact";
      })();
      return { id: slotId(form, index), form, index, kind, isSorted: kind === "fact" && isSorted(lists) };
    });
  }

  /** One count may open many sentences, as "Question 3:" opens each question of a quiz. */
  private findSharedCounters(turns: readonly Sighting[]): void {
    const openingOf = ({ form }: { form: string }): string => form.slice(0, form.indexOf(BLANK) + 1);
    const firsts = [...this.slots.values()].flatMap(([first]) => (first?.kind === "fact" ? first : []));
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
    if (lists[0]?.[0]?.number !== 1) return false;
    const inGames = groupBy(sightings.keys(), (n) => sightings[n]?.game);
    const runs = [...inGames.values()].map((own) => own.flatMap((n) => lists[n] ?? []).map(({ number }) => number));
    const mayStay = sightings.every((sighting) => this.isLast(sighting));
    const steps = runs.flatMap((run) => neighbours(run)).filter(([before, after]) => !mayStay || before !== after);
    const rises = steps.filter(([before = Number.NaN, after]) => after === before + 1).length;
    const restarts = steps.filter(([, after]) => after === 1).length;
    return rises > restarts / 2 && rises + restarts >= steps.length && runs.every((run) => run[0] === 1);
  }

  /** True where the value is always in the latest answer to one and the same question. */
  private isEcho(sightings: readonly Sighting[], lists: readonly Value[][]): boolean {
    const first = sightings[0] as Sighting;
    return [...new Set(first.game.turns.map(({ asks }) => asks))].some((key) =>
      sightings.every(({ game: { turns }, at }, n) => {
        const typed = turns.findLast((_, k) => k > 0 && k <= at && turns[k - 1]?.asks === key)?.typed ?? "";
        const given = this.reader.clauses.parse(typed).flatMap(({ values }) => values);
        return lists[n]?.every((value) => given.some((other) => agree(value, other)));
      }),
    );
  }
}

const OPENING = "opening";

function amountsIn(clauses: readonly Clause[]): string[] {
  return (clauses[0]?.values ?? []).flatMap(({ number, key }, index) =>
    number !== undefined && clauses.every(({ values }) => values[index]?.key === key) ? [key] : [],
  );
}

function isBar(form: string, index: number): boolean {
  return form.split(BLANK)[index]?.endsWith(`${BAR_WORD} `) ?? false;
}

function isPlainWord({ number, key }: Value): boolean {
  return number === undefined && !/[_[]/.test(key);
}

/** What is known of a turn from the questions on either side of it. */
function momentsOf({ game, at }: Pick<Sighting, "game" | "at">): string[] {
  return [at === 0 ? OPENING : `after ${game.turns[at - 1]?.asks}`, `before ${game.turns[at]?.asks ?? "\0the end"}`];
}

/** How many of `sightings` came at each moment. */
function momentsAmong(sightings: readonly Sighting[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const alike of groupBy(sightings, askedBefore).values())
    for (const own of groupBy(alike, ({ game, at }) => game.turns[at]?.asks).values())
      for (const moment of momentsOf(own[0])) counts.set(moment, (counts.get(moment) ?? 0) + own.length);
  return counts;
}

/** The questions, and the questions with their answers, that `sightings` followed. */
function contextsAmong(sightings: readonly Sighting[]): Set<string> {
  return new Set(
    [...groupBy(sightings, askedBefore)].flatMap(([question = "\0", own]) => {
      const answers = new Set(own.map(({ game, at }) => game.turns[at]?.typed));
      return [question, ...[...answers].map((answer) => `${question}\0${answer?.toLowerCase()}`)];
    }),
  );
}

function askedBefore({ game, at }: Sighting): string | undefined {
  return at === 0 ? undefined : game.turns[at - 1]?.asks;
}

function sightingsBy(turns: readonly Sighting[], keyOf: (clause: Clause) => string): Map<string, Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  // Equal outputs share their clauses, and most outputs come many times.
  const grouped = new Map<readonly Clause[], Map<string, Clause[]>>();
  for (const { game, at, clauses: all } of turns) {
    const groups = grouped.get(all) ?? groupBy(all, keyOf);
    grouped.set(all, groups);
    for (const [key, clauses] of groups) {
      const own = sightings.get(key) ?? [];
      own.push({ game, at, clauses });
      sightings.set(key, own);
    }
  }
  return sightings;
}

/** True for a line such as "Round 3", which only counts, and has come whenever its question is first asked. */
function isHeading(slots: readonly Slot[], sightings: readonly Sighting[], games: readonly RecordedGame[]): boolean {
  const kinds = new Set(slots.map(({ kind }) => kind));
  if (!kinds.has("counter") || kinds.has("fact") || kinds.has("choice")) return false;
  const [question, ...others] = new Set(sightings.map(({ game, at }) => game.turns[at]?.asks));
  if (question === undefined || others.length > 0) return false;
  const inGames = groupBy(sightings, ({ game }) => game);
  return games.every(
    (game) => game.turns.findIndex(({ asks }) => asks === question) === (inGames.get(game)?.[0].at ?? -1),
  );
}

function isSorted(lists: readonly Value[][]): boolean {
  const rankOf = ({ number, key }: Value): number | string => number ?? key;
  const long = lists.filter((list) => list.length > 2 && new Set(list.map(rankOf)).size > 2);
  const isOrdered = (rising: boolean): boolean =>
    long.every((list) => neighbours(list.map(rankOf)).every(([a, b]) => a === b || a < b === rising));
  return long.length >= 5 && (isOrdered(true) || isOrdered(false));
}
