import { stemsIn, wordsOf } from "../referee/read/clauses.js";
import { isTelling } from "../referee/read/sense.js";
import { groupBy } from "../statistics/tally.js";
import { streamsOf } from "./dice/find-streams.js";
import { labelsOf } from "./dice/labels.js";
import { type Showing, shownLuck } from "./dice/shown-luck.js";
import type { LabelledSweep, Stream } from "./dice/streams.js";
import type { Exploration } from "./exploration.js";
import { promptIn } from "./inputs.js";
import { type RubricLine, rubricLines } from "./rubric-lines.js";
import { type Message, Script } from "./script.js";
import { slotId } from "./slots.js";
import { isOptional } from "./solution.js";
import type { Specification } from "./specification.js";

/** One solution's games, and all that is worked out from them once for a whole class. */
export class Standard {
  readonly script: Script;
  readonly sweeps: readonly LabelledSweep[];
  readonly streams: readonly Stream[];
  readonly luck: ReadonlyMap<string, readonly Showing[]>;
  /** The sites whose draws the solution shows in full. */
  readonly shownSites: ReadonlySet<string>;
  /** The sites whose draws it shows at once as a value, and not by what it says or leaves out. */
  readonly sitesInValues: ReadonlySet<string>;
  /** The sites that only pick among ways to say a thing. */
  readonly sayingSites: ReadonlySet<string>;
  readonly tolerance: number;
  readonly lines: readonly RubricLine[];
  /** Every question that the solution asks. */
  readonly questions: readonly string[];
  /** The slots that show the same in every opening. */
  readonly openingValues: ReadonlySet<string>;
  /** The slots that some turn shows more than once. */
  readonly rowSlots = new Set<string>();
  /** By form: the messages without values that one turn may have many times, where no luck decides that. */
  readonly runs = new Map<string, Message>();
  readonly typedWords: ReadonlySet<string>;
  private readonly vocabulary: ReadonlySet<string>;

  /** A further solution is scored by the rubric of the `first`. */
  constructor(
    readonly exploration: Exploration,
    private readonly specification: Specification,
    first?: Standard,
  ) {
    const { games, sweeps, decks } = exploration;
    const script = new Script(games, specification);
    this.script = script;
    this.tolerance = specification.tolerance;
    this.sweeps = sweeps.map((sweep) => {
      const isDealt = decks.some(({ sites }) => sites[0] === sweep.site);
      return { ...sweep, labels: labelsOf(sweep.games, script.reader, isDealt) };
    });
    this.streams = streamsOf(exploration, this.sweeps);
    this.luck = shownLuck(script, exploration, this.sweeps);
    const showings = [...this.luck.values()].flat();
    const partial = showings.flatMap(({ site, isPartial }) => (isPartial ? site : []));
    this.shownSites = new Set(showings.map(({ site }) => site).filter((site) => !partial.includes(site)));
    this.sayingSites = new Set(showings.flatMap(({ site, isSaying }) => (isSaying ? site : [])));
    const inValues = [...script.messages.values()].flatMap(({ slots }) =>
      slots.flatMap(({ id }) => this.luck.get(id) ?? []),
    );
    this.sitesInValues = new Set(inValues.flatMap(({ site, delay }) => (delay === 0 ? site : [])));
    this.lines = rubricLines(script, specification.rubric, first?.lines);
    const turns = games.flatMap((game) => game.turns);
    this.typedWords = new Set([...new Set(turns.map(({ typed }) => typed))].flatMap(stemsIn));
    const asked = groupBy(
      [...new Set(turns.filter(({ asks }) => asks !== undefined).map(({ output }) => output))].map(promptIn),
      (prompt) => prompt.replace(/\d+/g, ""),
    );
    this.questions = [...asked.values()].slice(0, 50).map(([prompt]) => prompt);
    const valuesIn = (output: string) =>
      script.reader
        .read(output)
        .flatMap(({ form, values }) => values.map(({ key }, index) => ({ slot: slotId(form, index), key })));
    const openings = groupBy(
      games.flatMap((game) => valuesIn(game.turns[0]?.output ?? "")),
      ({ slot }) => slot,
    );
    const isGiven = games.length > 1;
    this.openingValues = new Set(
      [...openings].filter(([, own]) => isGiven && own.every(({ key }) => key === own[0].key)).map(([slot]) => slot),
    );
    for (const output of new Set(turns.map((turn) => turn.output))) {
      for (const [slot, own] of groupBy(valuesIn(output), (value) => value.slot))
        if (own.length > 1) this.rowSlots.add(slot);
      for (const [form, own] of groupBy(this.hasLuck ? [] : script.reader.read(output), (clause) => clause.form)) {
        const message = script.messages.get(form);
        if (own.length > 1 && message?.slots.length === 0 && message.kind !== "optional" && !own[0].whole)
          this.runs.set(form, message);
      }
    }
    this.vocabulary = new Set(
      [...script.messages.values()].flatMap(({ example }) => wordsOf(example.literal)).filter(isTelling),
    );
  }

  get hasLuck(): boolean {
    return this.streams.length > 0;
  }

  get readsInput(): boolean {
    return this.questions.length > 0;
  }

  isOptional(line: string): boolean {
    return isOptional(this.specification, line);
  }

  /** `text` without its optional lines. */
  requiredPartOf(text: string): string {
    return text
      .split("\n")
      .filter((line) => !this.isOptional(line))
      .join("\n");
  }

  lineOf({ family }: Message): RubricLine | undefined {
    return this.lines.find(({ families }) => families.includes(family));
  }

  /** How many of the solution's telling words `text` has. */
  likeness(text: string): number {
    return new Set(tellingWords(text).filter((word) => this.vocabulary.has(word))).size;
  }
}

export function tellingWords(text: string): string[] {
  return [...new Set(stemsIn(text))].filter(isTelling);
}

const known = new WeakMap<Specification, Promise<Standard[]>>();

export function standardsOf(specification: Specification): Promise<Standard[]> {
  const standards =
    known.get(specification) ??
    specification.explorations().then((explorations) => {
      const all: Standard[] = [];
      for (const exploration of explorations) all.push(new Standard(exploration, specification, all[0]));
      return all;
    });
  known.set(specification, standards);
  return standards;
}
