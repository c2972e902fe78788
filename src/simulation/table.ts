import { SeededDice, STREAM } from "../engine/dice.js";
import { InputError } from "../engine/errors.js";
import type { Emit, Game, Outcome, Player } from "../engine/game.js";
import { checkMove } from "../engine/play.js";
import type { RuleValues } from "../engine/settings.js";
import { Counter, type Totals } from "./totals.js";

export interface Seating {
  game: Game;
  rules: RuleValues;
  player: Player;
  seed: number;
  /** Whether moves and outcomes are checked, as they must be when a user wrote the game or the strategy. */
  checked: boolean;
}

/** Plays games with no text, and counts. This is the loop that a simulation spends its time in. */
export class Table {
  private readonly dice: SeededDice;
  private readonly playerDice: SeededDice;
  private readonly emit: Emit<unknown>;
  private games = 0;
  private readonly wins = new Counter();
  private readonly lengths = new Counter();
  private readonly amounts = new Counter();
  private readonly pers = new Counter();

  constructor(private readonly seating: Seating) {
    this.dice = new SeededDice(seating.seed);
    this.playerDice = new SeededDice(seating.seed, 0, STREAM.strategy);
    const tally = seating.game.simulation?.tally;
    this.emit = tally ? (event) => tally.count(event, this) : ignore;
  }

  play(index: number): Outcome {
    const { dice, playerDice, emit } = this;
    const { game, rules, player, checked } = this.seating;
    dice.startGame(index);
    playerDice.startGame(index);
    const state = game.start(rules, dice, emit);
    player.begin?.(playerDice);
    for (let moves = 1; ; moves++) {
      const outcome = game.outcome(state);
      if (outcome !== undefined) return this.record(outcome);
      const move = player.move(game.view(state), playerDice);
      if (checked) checkMove(game, game.view(state), move, moves);
      game.step(state, move, dice, emit);
    }
  }

  /** Called by the game's tally. */
  add(amount: number, per: number, group = 0): void {
    this.amounts.add(group, amount);
    this.pers.add(group, per);
  }

  totals(): Totals {
    const { games, wins, lengths, amounts, pers } = this;
    return { games, wins: wins.counts(), lengths: lengths.counts(), amounts: amounts.counts(), pers: pers.counts() };
  }

  private record(outcome: Outcome): Outcome {
    const { winner, turns } = outcome;
    if (this.seating.checked && !(isCount(turns) && (winner === null || isCount(winner)))) {
      throw new InputError(
        `The game's outcome, ${JSON.stringify(outcome)}, needs a winner (a seat from 0, or null) and a whole number of turns.`,
      );
    }
    this.games += 1;
    if (winner !== null) this.wins.add(winner, 1);
    this.lengths.add(turns, 1);
    return outcome;
  }
}

function ignore(): void {}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}
