import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Dice } from "../engine/dice.js";
import { InputError, messageOf } from "../engine/errors.js";
import type { Game, Player, Strategy } from "../engine/game.js";
import { lookUp } from "../engine/names.js";
import { importUserModule, isModulePath } from "./user-modules.js";

/** One of a game's strategies by name, or the default export of a module by its path. */
export async function loadStrategy(game: Game, reference: string): Promise<Strategy> {
  if (!isModulePath(reference)) return lookUp(`${game.name} strategy`, reference, game.strategies);
  const loaded = await importUserModule(reference);
  if (typeof loaded.prepare !== "function") {
    throw new InputError(`${reference}: the strategy has no prepare(rules, options) function. ${SEE_DOCS}`);
  }
  const strategy = loaded as unknown as Strategy;
  return {
    description: String(loaded.description ?? reference),
    prepare(rules, options) {
      const player = attempt(reference, () => strategy.prepare(copyOf(rules), copyOf(options)));
      if (typeof player?.move !== "function") {
        throw new InputError(
          `${reference}: prepare must return an object with a move(view, dice) function. ${SEE_DOCS}`,
        );
      }
      const fenced = fence(player, reference);
      return game.simulation?.withOpening?.(fenced, rules, options) ?? fenced;
    },
  };
}

const SEE_DOCS = "See docs/simulate.md.";

/** The player gets copies, and dice that do not show their seed, so it can neither change the game nor foresee it. */
function fence(player: Player, file: string): Player {
  return {
    begin: (dice) => attempt(file, () => player.begin?.(bare(dice))),
    move: (view, dice) => attempt(file, () => player.move(copyOf(view), bare(dice))),
  };
}

function bare(dice: Dice): Dice {
  return {
    roll: (label, low, high) => {
      if (Number.isInteger(low) && Number.isInteger(high) && low <= high) return dice.roll(label, low, high);
      throw new RangeError(`dice.roll takes a label and two whole numbers, the lower first, not ${low} and ${high}`);
    },
    chance: (label, percent) => dice.chance(label, percent),
  };
}

function attempt<Result>(file: string, call: () => Result): Result {
  let result: Result;
  try {
    result = call();
  } catch (error) {
    throw new InputError(`${placeIn(file, error)} threw an error: ${messageOf(error).replace(/\.?$/, ".")}`);
  }
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new InputError(`${file} returned a promise. A strategy's functions cannot be async.`);
}

/** `file`, with the line at which `error` left it when the stack tells. */
function placeIn(file: string, error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const name = path.posix.basename(pathToFileURL(file).pathname);
  const line = /^\d+/.exec(stack.split(`/${name}:`)[1] ?? "")?.[0];
  return line === undefined ? file : `${file}, line ${line},`;
}

// Many times faster than structuredClone on the small plain objects that views are.
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return structuredClone(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}
