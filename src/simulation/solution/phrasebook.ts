import type { Clause } from "../../referee/read/clauses.js";
import type { OutputReader } from "../../referee/read/output-reader.js";
import type { RecordedGame, RecordedTurn } from "../../solution/recording.js";
import { Script } from "../../solution/script.js";
import { commonest, countBy, groupBy } from "../../statistics/tally.js";
import { blanked } from "./blanks.js";

/** One game, with each message under its name. */
export interface Told {
  messages: string[];
  ending: string;
  /** How many lines were typed. */
  turns: number;
}

interface Entry {
  name: string;
  example: Clause;
  /** The places of the values that never varied. */
  kept: number[];
}

export const UNFINISHED = "(unfinished)";
const SILENT = "(ends without a word)";
/** A number that was seen fewer times than this may have been the same by chance. */
const LEAST_SIGHTINGS = 3;

/** Names a solution's messages and endings by their own text, with the values that vary blanked. */
export class Phrasebook {
  private readonly script: Script;
  private readonly outputs: string[];
  private readonly entries = new Map<string, Entry>();
  /** Messages that tell nothing of how a game ended: those said in mid-game, and those that end every game. */
  private readonly untelling: Set<string>;
  /** Those that end every game but for a word, such as "The word was salt". They name an ending if nothing else does. */
  private readonly routine: Set<string>;

  constructor(explored: readonly RecordedGame[]) {
    this.script = new Script(explored, { optional: [] });
    const { reader } = this.script;
    const turns = explored.flatMap((game) => game.turns);
    this.outputs = [...new Set(turns.map(({ output }) => output))];
    const said = turns.flatMap(({ output }) => reader.read(output));
    for (const [message, clauses] of groupBy(said, (clause) => this.script.messageOf(clause))) {
      if (message !== undefined) this.entries.set(message.id, entryOf(clauses));
    }
    const last = turns.filter(({ asks }) => asks === undefined);
    const namesIn = ({ output }: RecordedTurn): string[] => this.namesIn(output, reader);
    const midGame = turns.filter(({ asks }) => asks !== undefined).flatMap(namesIn);
    this.untelling = new Set([...midGame, ...inAll(last.map(namesIn))]);
    const forms = inAll(last.map(({ output }) => reader.read(output).map(({ form }) => form)));
    this.routine = new Set(
      [...this.entries.values()].flatMap(({ name, example }) => (forms.includes(example.form) ? name : [])),
    );
  }

  /** The messages of the explored games, in the order in which they are first said. */
  get names(): string[] {
    return [...this.entries.values()].map(({ name }) => name);
  }

  tell(games: readonly RecordedGame[]): Told[] {
    // A reader remembers all that it has read, so none is kept.
    const reader = this.script.readerFor(this.outputs);
    return games.map(({ turns, ended }) => {
      const said = turns.map(({ output }) => this.namesIn(output, reader));
      const ending = ended ? this.endingOf(said.at(-1) ?? []) : UNFINISHED;
      return { messages: said.flat(), ending, turns: turns.length - 1 };
    });
  }

  private endingOf(lastTurn: readonly string[]): string {
    const telling = [...new Set(lastTurn)].filter((name) => !this.untelling.has(name));
    const special = telling.filter((name) => !this.routine.has(name));
    return special.join(" ") || telling.join(" ") || (lastTurn.at(-1) ?? SILENT);
  }

  private namesIn(output: string, reader: OutputReader): string[] {
    return reader.read(output).map((clause) => {
      const message = this.script.messageOf(clause);
      const entry = message && this.entries.get(message.id);
      return entry?.kept.every((place) => isSameAt(place, clause, entry.example)) ? entry.name : blanked(clause);
    });
  }
}

function entryOf(clauses: readonly [Clause, ...Clause[]]): Entry {
  const [example] = clauses;
  const kept = example.values.flatMap(({ number }, place) => {
    const isSure = number === undefined || clauses.length >= LEAST_SIGHTINGS;
    return isSure && clauses.every((clause) => isSameAt(place, clause, example)) ? place : [];
  });
  // The commonest wording, so that "1 guess" does not stand for "7 guesses".
  const wordings = countBy(clauses, (clause) => blanked(clause, kept));
  return { name: commonest(wordings) ?? example.text, example, kept };
}

function isSameAt(place: number, one: Clause, other: Clause): boolean {
  return one.values[place]?.key === other.values[place]?.key;
}

function inAll([first = [], ...others]: readonly string[][]): string[] {
  return first.filter((item) => others.every((list) => list.includes(item)));
}
