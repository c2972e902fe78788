import { Proceedings } from "../referee/proceedings.js";
import type { Program } from "../referee/program.js";
import type { Steering } from "./dice/supply.js";
import { Follower, type Manner, PLAIN_DIALECT, type Played } from "./follow.js";
import type { RecordedGame } from "./recording.js";
import type { Standard } from "./standard.js";

/** Trials use numbers above any of the solution's games. */
const FIRST_TRIAL = 1_000_000;

/** Where one student's program plays one solution's games. */
export class Table {
  /** The best way found so far to play it. */
  manner: Manner = { dialect: PLAIN_DIALECT, coupling: new Map() };
  /** Set where its games differ although it lists no draws. */
  hasOwnLuck = false;
  private readonly follower: Follower;
  /** Trials may hang a right program, so they have an allowance of their own for that. */
  private readonly trials: Proceedings;
  private readonly trialFollower: Follower;
  private readonly numbers: ReadonlyMap<RecordedGame, number>;
  private freshGames = 0;

  constructor(
    readonly standard: Standard,
    program: Program,
    readonly proceedings: Proceedings,
    seed: number,
  ) {
    this.trials = new Proceedings(program);
    this.follower = new Follower(program, proceedings, seed, standard.questions);
    this.trialFollower = new Follower(program, this.trials, seed, standard.questions);
    this.numbers = new Map(standard.exploration.games.map((game, index) => [game, index]));
  }

  get canTry(): boolean {
    return this.trials.canPlay;
  }

  /** False where the program may have luck that we neither see nor supply. */
  get isSteerable(): boolean {
    return this.proceedings.repeatable && !this.hasOwnLuck;
  }

  get trialsPlayed(): number {
    return this.trials.gamesPlayed;
  }

  /** A game that counts. */
  play(game: RecordedGame, steering?: Steering): Promise<Played> {
    return this.follower.play(game, this.numbers.get(game) ?? FIRST_TRIAL, this.manner, steering);
  }

  /** A game that only teaches us how to play the program. Where it is the start of `whole`, it has that game's luck. */
  try(game: RecordedGame, changes: Partial<Manner> = {}, steering?: Steering, whole = game): Promise<Played> {
    const index = this.numbers.get(whole) ?? FIRST_TRIAL;
    return this.trialFollower.play(game, index, { ...this.manner, ...changes }, steering, whole);
  }

  /** `game`'s lines, with the program's own luck, which is new each time. */
  tryFreely(game: RecordedGame): Promise<Played> {
    return this.trialFollower.play(game, FIRST_TRIAL + ++this.freshGames, { ...this.manner, coupling: new Map() });
  }
}
