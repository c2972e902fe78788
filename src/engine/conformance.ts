import { isDeepStrictEqual } from "node:util";
import { type Dice, SeededDice, STREAM } from "./dice.js";
import { messageOf } from "./errors.js";
import type { Game, Outcome, Player } from "./game.js";
import { placeholdersOf } from "./messages.js";
import { checkMove, playInput, playStrategy } from "./play.js";
import { type RuleValues, resolveRules } from "./settings.js";
import { TerminalGame, type Variant } from "./terminal.js";
import { TYPING_LIMITS } from "./transcript.js";

interface ConformanceOptions {
  /** Games a strategy. The default is 20. */
  games?: number;
  /** The first game's seed; each next game takes the next. The default is 1. */
  seed?: number;
  /** Changes to the default rules. */
  rules?: RuleValues;
}

/** Plays `game` in every way that playgrade does. Throws an error that says what broke, and with which seed. */
export function checkConformance(game: Game, options: ConformanceOptions = {}): void {
  const { games = 20, seed: firstSeed = 1 } = options;
  const rules = within(game.name, () => {
    checkDeclarations(game);
    return resolveRules(game, options.rules);
  });
  const variant = { game, rules, messages: game.messages };
  for (const [name, strategy] of Object.entries(game.strategies)) {
    const player = within(`${game.name}, strategy ${name}`, () => strategy.prepare(rules, {}));
    for (let seed = firstSeed; seed < firstSeed + games; seed++) {
      within(`${game.name}, strategy ${name}, seed ${seed}`, () => checkGame(variant, player, seed));
    }
  }
}

const NONSENSE = ["", " ", "?", "-1", "0", "1", "1.5", "1e3", "99999999999999999999", "x y z", "__proto__", "é 漢"];
const NONSENSE_LINES = 60;

function checkDeclarations(game: Game): void {
  resolveRules(game, resolveRules(game));
  for (const name of (game.ordered ?? []).flat()) {
    demand(Object.hasOwn(game.settings, name), `"ordered" names ${name}, which is not a setting.`);
  }
  for (const id of game.ownMessages ?? []) {
    demand(Object.hasOwn(game.messages, id), `"ownMessages" names ${id}, which is not a message.`);
  }
  demand(Object.keys(game.strategies).length > 0, "It has no strategy to be played with. Add one.");
}

function checkGame(variant: Variant, player: Player, seed: number): void {
  const { game } = variant;
  const headless = playHeadless(variant, player, seed);
  demand(
    isDeepStrictEqual(playHeadless(variant, player, seed), headless),
    "The same seed gave another game. Take chance only from the dice, and carry nothing from game to game.",
  );
  const states: unknown[] = [];
  const watched = watch(variant, states);
  const played = playStrategy(watched, diceOf(game, seed), player, new SeededDice(seed, 0, STREAM.strategy));
  demand(
    isDeepStrictEqual({ states, outcome: played.outcome }, headless),
    "Typing the moves gave another game than making them. askMove must read back what typeMove writes.",
  );
  checkFilledIn(game, played.transcript);
  demand(
    playInput(variant, diceOf(game, seed), played.typed).transcript === played.transcript,
    "The same seed and input gave another transcript. render may use only the event and the rules.",
  );
  typeNonsense(watch(variant, []), played.typed, seed);
}

function playHeadless(variant: Variant, player: Player, seed: number): { states: unknown[]; outcome: Outcome } {
  const states: unknown[] = [];
  const { game, rules } = watch(variant, states);
  const dice = diceOf(game, seed);
  const playerDice = new SeededDice(seed, 0, STREAM.strategy);
  const state = game.start(rules, dice, () => {});
  player.begin?.(playerDice);
  for (;;) {
    const before = copyOf(state);
    const outcome = game.outcome(state);
    if (outcome !== undefined) return { states, outcome: checkOutcome(outcome) };
    demand(states.length < TYPING_LIMITS.lines, `The game had not ended after ${states.length} moves.`);
    const view = game.view(state);
    const move = player.move(view, playerDice);
    checkMove(game, view, move, states.length + 1);
    demand(game.refuse(view, {}) !== undefined, "refuse accepts {} as a move. It must give a reason for any non-move.");
    demand(game.typeMove(move, view).length > 0, "typeMove gave no line to type.");
    demand(isDeepStrictEqual(state, before), "The state changed outside step. Only step may change it.");
    game.step(state, move, dice, () => {});
  }
}

/** Mixes nonsense into a real game's lines, so that it reaches later prompts too. */
function typeNonsense(variant: Variant, realLines: readonly string[], seed: number): void {
  const choices = new SeededDice(seed, 0, STREAM.grader);
  const typed: string[] = [];
  const terminal = new TerminalGame(variant, diceOf(variant.game, seed));
  for (let next = 0; typed.length < NONSENSE_LINES && terminal.outcome === undefined; ) {
    const real = choices.chance("real", 60) ? realLines[next++] : undefined;
    const line = real ?? NONSENSE[choices.roll("nonsense", 0, NONSENSE.length - 1)] ?? "";
    typed.push(line);
    within(`after typing ${JSON.stringify(typed)}`, () => {
      terminal.type(line);
      checkFilledIn(variant.game, terminal.takeOutput());
    });
  }
}

/** `variant`, with a `step` that takes only legal moves and notes each new state. */
function watch(variant: Variant, states: unknown[]): Variant {
  const { game } = variant;
  const step: Game["step"] = (state, move, dice, emit) => {
    const refusal = game.refuse(game.view(state), move);
    demand(refusal === undefined, `askMove gave the move ${JSON.stringify(move)}, which is illegal: ${refusal}.`);
    game.step(state, move, dice, emit);
    states.push(copyOf(state));
  };
  return { ...variant, game: Object.create(game, { step: { value: step } }) };
}

function diceOf(game: Game, seed: number): Dice {
  const dice = new SeededDice(seed);
  const declared = (label: string): string => {
    demand(game.draws.includes(label), `It draws "${label}", which is not in its "draws".`);
    return label;
  };
  return {
    roll(label, low, high) {
      const isRange = Number.isInteger(low) && Number.isInteger(high) && low <= high;
      demand(isRange, `It draws "${label}" from ${low} to ${high}. Give two whole numbers, the lower first.`);
      return dice.roll(declared(label), low, high);
    },
    chance: (label, percent) => dice.chance(declared(label), percent),
  };
}

function checkOutcome(outcome: Outcome): Outcome {
  const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
  demand(
    isCount(outcome.turns) && (outcome.winner === null || isCount(outcome.winner)),
    `The outcome ${JSON.stringify(outcome)} needs a winner (a seat from 0, or null) and a whole number of turns.`,
  );
  return outcome;
}

function checkFilledIn(game: Game, output: string): void {
  const known = Object.values(game.messages).flatMap(placeholdersOf);
  const unfilled = placeholdersOf(output).find((name) => known.includes(name));
  demand(unfilled === undefined, `A message was printed with no value for {${unfilled}}.`);
}

function copyOf(state: unknown): unknown {
  const copy = within("the state is not plain data", () => structuredClone(state));
  demand(isDeepStrictEqual(copy, state), "The state is not plain data. Keep class instances out of it.");
  return copy;
}

function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Error(problem);
}

function within<Result>(place: string, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    throw new Error(`${place}: ${messageOf(cause)}`, { cause });
  }
}
