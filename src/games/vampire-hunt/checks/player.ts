import type { Dice } from "../../../engine/dice.js";
import type { Cell } from "../rules.js";
import { canGuess, type Dialect, openHunt, typeGuess } from "./dialect.js";
import { type Cave, type Hunt, type HuntReferee, isInCave, sameCell } from "./hunt.js";
import { candidatesOf } from "./read-distance.js";
import { type PositionModel, revealIn } from "./read-position.js";

export interface Hunter {
  referee: HuntReferee;
  cave: Cave;
  dialect: Dialect;
}

interface Plan {
  cheat: boolean;
  /** How many guesses to miss on purpose before going for the victim. */
  misses: number;
  /** Near misses find a win that comes too easily. Wide ones let such a program live to show its arrows. */
  aim: "near" | "wide";
}

/** Guesses at the victim after which a game that will not end is left. */
const MAX_ATTEMPTS = 6;

/** So many wrong guesses that surviving them all under fair arrows is out of the question. */
export function untilDeath({ rules }: Cave): number {
  return rules.arrowMax === 0 ? 10 : 4 * rules.bloodMax + 20;
}

/** Guesses blindly, often twice in a row at one cell, which shows which number is the distance. */
export async function wander({ referee, cave, dialect }: Hunter, cheat: boolean): Promise<Hunt> {
  const hunt = await openHunt(referee, cave, dialect, cheat);
  const turns = referee.hasStalled ? 2 : untilDeath(cave);
  while (canGuess(hunt) && hunt.guesses.length < turns) {
    const repeat = hunt.guesses.length % 3 === 1 ? hunt.guesses.at(-1) : undefined;
    await typeGuess(hunt, cave, dialect, repeat ?? pick(cave.cells, referee.dice));
  }
  return hunt;
}

/** Misses, and then tries the cell that was revealed and the cells that fit the distances. */
export async function stalk({ referee, cave, dialect }: Hunter, model: PositionModel, plan: Plan): Promise<Hunt> {
  const hunt = await openHunt(referee, cave, dialect, plan.cheat);
  const { dice } = referee;
  const miss = plan.aim === "near" ? nearMiss : wideMiss;
  // A program that hangs when a game ends can still show its odds in games that are left unfinished.
  const turns = referee.hasStalled ? Math.min(plan.misses, 2) : plan.misses + MAX_ATTEMPTS;
  while (canGuess(hunt) && hunt.guesses.length < turns) {
    const revealed = revealIn(hunt, model, cave)?.cell;
    const candidates = hunt.guesses.length === 0 ? [] : candidatesOf(hunt, model, cave);
    const suspects = [...(revealed ? [revealed] : []), ...(candidates.length < cave.cells.length ? candidates : [])];
    const untried = suspects.filter(
      (cell) => isInCave(cell, cave.rules) && !hunt.guesses.some((guess) => sameCell(guess, cell)),
    );
    const attempt = hunt.guesses.length >= plan.misses ? untried[0] : undefined;
    await typeGuess(hunt, cave, dialect, attempt ?? miss(cave, suspects, dice));
  }
  return hunt;
}

function nearMiss({ cells, rules }: Cave, suspects: readonly Cell[], dice: Dice): Cell {
  const [victim] = suspects;
  const anywhere = pick(cells, dice);
  if (victim === undefined) return anywhere;
  const beside = (value: number): number => (value + 1 < rules.caveSize ? value + 1 : Math.max(0, value - 1));
  const options = [
    anywhere,
    anywhere,
    { x: victim.x, y: anywhere.y },
    { x: anywhere.x, y: victim.y },
    { x: victim.y, y: victim.x },
    { x: beside(victim.x), y: victim.y },
    { x: victim.x, y: beside(victim.y) },
  ].filter((cell) => isInCave(cell, rules) && !suspects.slice(0, 2).some((suspect) => sameCell(cell, suspect)));
  return options.length === 0 ? anywhere : pick(options, dice);
}

function wideMiss(cave: Cave, suspects: readonly Cell[], dice: Dice): Cell {
  const isClearOf = (cell: Cell, { x, y }: Cell): boolean =>
    Math.abs(cell.x - x) > 1 && Math.abs(cell.y - y) > 1 && !sameCell(cell, { x: y, y: x });
  const likeliest = suspects.slice(0, 2);
  const clear = cave.cells.filter((cell) => likeliest.every((suspect) => isClearOf(cell, suspect)));
  return clear.length === 0 ? nearMiss(cave, suspects, dice) : pick(clear, dice);
}

function pick(cells: readonly Cell[], dice: Dice): Cell {
  return cells[dice.roll("cell", 0, cells.length - 1)] as Cell;
}
