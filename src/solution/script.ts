import { BLANK, type Clause, wordsOf } from "../referee/read/clauses.js";
import { areOpposed, plainResultOf, type Sense, senseOf } from "../referee/read/sense.js";
import { groupBy } from "../statistics/tally.js";
import { Reading } from "./reading.js";
import type { RecordedGame } from "./recording.js";
import { isPrompted, type Sighting, sightingsBy } from "./sightings.js";
import { type Slot, SlotFinder } from "./slots.js";
import { isOptional, type Solution } from "./solution.js";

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
  /** The messages that have shared a turn with it, or say the same as one that has. */
  company: ReadonlySet<string>;
  /** Who won, if that is all that it says. */
  result: Sense | undefined;
  /** In how many turns it was said. */
  count: number;
}

/** What a message of the opening follows. */
export const NO_QUESTION = "\0";

export function hasFacts({ slots }: Message): boolean {
  return slots.some(({ kind }) => kind === "fact");
}

/** True for the "Evens" of "Evens: 2 4". The list's items tell whether it is said, and an empty list has it too. */
export function isListLabel({ slots, example: { whole, text } }: Message): boolean {
  return slots.length === 0 && whole !== undefined && /^[^:]+:[^:]*$/.test(text) && whole.form.endsWith(BLANK);
}

/** What a solution says, learned from its games. */
export class Script extends Reading {
  /** In the order in which they are first said. */
  readonly messages = new Map<string, Message>();
  /** True where it always prints the same, as a table of factorials does. */
  readonly isConstant: boolean;
  private readonly slots: ReadonlyMap<string, Slot[]>;

  constructor(games: readonly RecordedGame[], solution: Pick<Solution, "optional">) {
    super(games);
    const turns = games.flatMap((game) =>
      game.turns.map(({ output }, at) => ({ game, at, clauses: this.reader.read(output) })),
    );
    this.slots = new SlotFinder(this.reader).slotsIn(turns);
    // A program that always prints the same has nothing else to be judged by.
    this.isConstant = new Set(games.map(({ turns }) => turns.map(({ output }) => output).join("\0"))).size === 1;
    if (this.isConstant) {
      for (const slot of [...this.slots.values()].flat()) slot.kind = "fact";
    }
    // Where it only counts, as a calendar does, the counting is the homework.
    const slots = [...this.slots.values()].flat();
    if (slots.every(({ kind }) => kind !== "fact" && kind !== "choice"))
      for (const slot of slots) if (slot.kind === "counter" && wordsOf(slot.form).length === 0) slot.kind = "fact";
    const moments = momentsAmong(turns);
    for (const [id, sightings] of sightingsBy(turns, (clause) => this.idOf(clause))) {
      const example = sightings[0]?.clauses[0] as Clause;
      const isPrompt = sightings.every((sighting) => isPrompted(sighting, this.reader));
      const always = [...momentsAmong(sightings)].flatMap(([moment, seen]) =>
        seen === moments.get(moment) ? moment : [],
      );
      const outputs = new Set(sightings.map(({ game, at }) => game.turns[at]?.output ?? ""));
      const isFrame =
        isPrompt ||
        always.includes(OPENING) ||
        isHeading(this.slots.get(example.form) ?? [], sightings, games) ||
        isMenu(this.slots.get(example.form) ?? [], sightings, games) ||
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
        result: plainResultOf(example.text),
        count: sightings.length,
      });
    }
    for (const message of this.messages.values()) message.company = this.withSynonyms(message);
  }

  /** Undefined for a clause that none of the explored games had. */
  messageOf(clause: Clause): Message | undefined {
    return this.messages.get(this.idOf(clause));
  }

  private withSynonyms({ company, example }: Message): Set<string> {
    const results = [...company].flatMap((id) => this.messages.get(id)?.result ?? []);
    const fitting = results.filter((result) => !areOpposed(result, senseOf(example.text)));
    const synonyms = [...this.messages.values()].filter(({ result }) => result && fitting.includes(result));
    return new Set([...company, ...synonyms.map(({ id }) => id)]);
  }

  private idOf({ form, literal }: Clause): string {
    return this.slots.get(form)?.some(({ kind }) => kind === "choice") ? literal : form;
  }

  private idsIn(output: string): string[] {
    return this.reader.read(output).map((clause) => this.idOf(clause));
  }
}

const OPENING = "opening";

function amountsIn(clauses: readonly Clause[]): string[] {
  return (clauses[0]?.values ?? []).flatMap(({ number, key }, index) =>
    number !== undefined && clauses.every(({ values }) => values[index]?.key === key) ? [key] : [],
  );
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
    [...groupBy(sightings, askedBefore)].flatMap(([question = NO_QUESTION, own]) => {
      const answers = new Set(own.map(({ game, at }) => game.turns[at]?.typed));
      return [question, ...[...answers].map((answer) => `${question}\0${answer?.toLowerCase()}`)];
    }),
  );
}

function askedBefore({ game, at }: Sighting): string | undefined {
  return at === 0 ? undefined : game.turns[at - 1]?.asks;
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

/** True for a line that lists a question's answers before it is first asked, and is not repeated after a refusal. */
function isMenu(slots: readonly Slot[], sightings: readonly Sighting[], games: readonly RecordedGame[]): boolean {
  const [question, ...others] = new Set(sightings.map(({ game, at }) => game.turns[at]?.asks));
  const { values = [], form = "" } = sightings[0]?.clauses[0] ?? {};
  const isListing = values.length > 1 || form.startsWith(BLANK);
  if (question === undefined || others.length > 0 || !isListing || slots.some(({ kind }) => kind !== "fixed"))
    return false;
  const turns = games.flatMap((game) => game.turns.map((turn, at) => ({ ...turn, asked: game.turns[at - 1]?.asks })));
  const answers = new Set(turns.flatMap(({ asked, typed }) => (asked === question ? typed : [])));
  const anew = turns.filter(({ asks, asked }) => asks === question && asked !== question);
  const isAnew = (sighting: Sighting): boolean => askedBefore(sighting) !== question;
  return anew.length === sightings.length && sightings.every(isAnew) && values.every(({ key }) => answers.has(key));
}
