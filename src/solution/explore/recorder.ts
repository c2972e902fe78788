import { SeededDice, STREAM } from "../../engine/dice.js";
import type { Luck, Program } from "../../referee/program.js";
import { MAX_DRAWS } from "../../runners/luck.js";
import { randomLine } from "../inputs.js";
import { playSolution, type Typist } from "../play-solution.js";
import { changed, luckOf, type RecordedGame, typedIn, upTo } from "../recording.js";
import type { Solution } from "../solution.js";
import { drawsTooMuch } from "./overdrawn.js";

/** Plays the solution's games, each with dice of its own. */
export class Recorder {
  /** By site: the faces of draws that do not show how many they have. */
  readonly faces = new Map<string, number>();
  /** The shortest input after which it drew more than can be listed. Such a turn is left out, as it cannot be repeated. */
  overdrawn: readonly string[] | undefined;
  private played = 0;

  constructor(
    private readonly program: Program,
    private readonly solution: Solution,
  ) {}

  async play(typist: Typist, luck: Luck = []): Promise<RecordedGame> {
    const counted = [...this.faces].map(([site, faces]) => ({ sites: [site], fractions: [], faces }));
    const dice = { seed: 0, index: this.played++, luck: changed(counted, luck) };
    const game = this.listable(await playSolution(this.program, this.solution, dice, typist));
    if (this.faces.size === 0) return game;
    const turns = game.turns.map((turn) => ({
      ...turn,
      draws: turn.draws.map((draw) => ({ ...draw, faces: draw.faces || (this.faces.get(draw.site) ?? 0) })),
    }));
    return { ...game, turns };
  }

  /** Types `game`'s lines again, for as long as the same questions are asked, with its luck but for `changes`. */
  replay(game: RecordedGame, changes: Luck = []): Promise<RecordedGame> {
    return this.play(sameLines(game), changed(luckOf(game), changes));
  }

  /** The same for as many turns, with some answer to any other question, as other luck may ask for another word. */
  replayThrough(game: RecordedGame, changes: Luck): Promise<RecordedGame> {
    const asBefore = sameLines(game);
    const typist: Typist = (prompt, turns) =>
      asBefore(prompt, turns) ??
      (turns.length < game.turns.length ? randomLine(prompt, new SeededDice(0, 0, STREAM.strategy)) : undefined);
    return this.play(typist, changed(luckOf(game), changes));
  }

  private listable(game: RecordedGame): RecordedGame {
    const at = game.turns.findIndex(({ draws }) => draws.length >= MAX_DRAWS);
    if (at === -1) return game;
    if (at === 0) throw drawsTooMuch(this.solution, []);
    if (at < (this.overdrawn?.length ?? Number.POSITIVE_INFINITY)) this.overdrawn = typedIn(upTo(game, at));
    return upTo(game, at - 1);
  }
}

export function sameLines(game: RecordedGame): Typist {
  return ({ key }, { length }) => (game.turns[length - 1]?.asks === key ? game.turns[length]?.typed : undefined);
}
