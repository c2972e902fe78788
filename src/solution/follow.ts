import type { SideQuestion } from "../referee/converse/side-questions.js";
import { pastStrayReads } from "../referee/converse/stray-reads.js";
import type { Proceedings } from "../referee/proceedings.js";
import type { Program } from "../referee/program.js";
import { isBroken, type Session } from "../referee/session.js";
import type { Coupling } from "./dice/coupling.js";
import { type Steering, Supply } from "./dice/supply.js";
import { promptIn } from "./inputs.js";
import type { RecordedGame } from "./recording.js";
import { Talk, type Turn } from "./talk.js";

/** How a program wants the solution's lines. Questions are named by their keys in `inputs`. */
export interface Dialect {
  /** Questions whose values it asks for one by one. */
  apart: readonly string[];
  /** Questions whose answer it wants on one line with the next. */
  together: readonly string[];
  /** Questions that it puts in the words of a side question, as "Play again?" for "Another hand?". */
  disguised: readonly { key: string; side: SideQuestion }[];
  strayReads: boolean;
}

/** All that has been learned of how to play a program. */
export interface Manner {
  dialect: Dialect;
  coupling: Coupling;
}

/** One of the solution's games, as a student's program played it. */
export interface Played {
  game: RecordedGame;
  session: Session;
  /** One for each of the game's turns, for as far as the program could be followed. */
  turns: readonly Turn[];
  steering: Steering;
  /** The first turn in which the solution had luck that this program's dice cannot give. */
  outOfReach: number;
}

export const PLAIN_DIALECT: Dialect = { apart: [], together: [], disguised: [], strayReads: false };

export function isWordForWord({ game, turns }: Played): boolean {
  return game.turns.every(
    ({ output, asks }, at) =>
      turns[at]?.output === output && turns[at].state === (asks === undefined ? "exited" : "waiting"),
  );
}

/** Types the solution's games into a student's program. */
export class Follower {
  /** By the program's question: the keys whose answers it has taken, and those that broke it. */
  private readonly answered = new Map<string, { taken: Set<string>; fatal: Set<string> }>();

  constructor(
    private readonly program: Program,
    private readonly proceedings: Proceedings,
    private readonly seed: number,
    /** Every question that the solution asks. */
    private readonly known: readonly string[],
  ) {}

  get canPlay(): boolean {
    return this.proceedings.canPlay;
  }

  async play(
    game: RecordedGame,
    index: number,
    { dialect, coupling }: Manner,
    steering: Steering = {},
    whole = game,
  ): Promise<Played> {
    // A program that draws more often than the solution is ahead in the queue, so it needs the later picks too.
    const supply = new Supply(coupling, whole, this.seed + 7 * index, steering);
    const program = dialect.strayReads ? pastStrayReads(this.program) : this.program;
    const session = await this.proceedings.start({ seed: this.seed, index, luck: supply.at(0) }, program);
    const conversation = new Talk(session);
    let held: string[] = [];
    for (const [at, { typed, output, asks }] of game.turns.entries()) {
      const [asked = "", before] = [game.turns[at - 1]?.asks, conversation.turns.at(-1)];
      if (before !== undefined && before.state !== "waiting") break;
      if (typed !== undefined && dialect.together.includes(asked) && asks !== undefined) {
        held.push(typed);
        conversation.pass();
        continue;
      }
      const record = this.recordOf(session);
      // An answer to another question may send a program into an endless loop, which is slow to tell.
      if (record.fatal.has(asked) && !record.taken.has(asked) && record.taken.size > 0) break;
      const line = typed === undefined ? [] : [[...held, typed].join(" ")];
      const lines = dialect.apart.includes(asked) ? line.flatMap((whole) => whole.split(/[\s,]+/)) : line;
      const due = {
        question: asks === undefined ? undefined : promptIn(output),
        known: this.known,
        soundsLike: dialect.disguised.find(({ key }) => key === asks)?.side,
      };
      const turn = await conversation.say(lines, due, at === 0 ? undefined : supply.at(at));
      supply.consume(turn.draws);
      if (at > 0) record[isBroken(turn) ? "fatal" : "taken"].add(asked);
      held = [];
    }
    const outOfReach = supply.outOfReach < game.turns.length ? supply.outOfReach : Number.POSITIVE_INFINITY;
    return { game, session, turns: conversation.turns, steering, outOfReach };
  }

  private recordOf({ last }: Session): { taken: Set<string>; fatal: Set<string> } {
    const question = promptIn(last.output).slice(-80).replace(/\d+/g, "");
    const record = this.answered.get(question) ?? { taken: new Set(), fatal: new Set() };
    this.answered.set(question, record);
    return record;
  }
}
