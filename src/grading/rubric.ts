import { InputError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { type Check, type Grader, isGradable } from "../referee/grader.js";

const COMMON_CHECKS: readonly Check[] = [
  { id: "compiles", title: "The sources build and have a main", points: 10 },
  { id: "runs", title: "Legal play never crashes it, hangs it or floods the output", points: 5 },
  { id: "wording", title: "Prompts and messages match the handout", points: 10 },
];

export async function graderOf(game: Game): Promise<Grader> {
  if (isGradable(game)) return game.loadGrader();
  throw new InputError(`The game ${game.name} has no checks. Give it a loadGrader: see docs/add-a-game.md.`);
}

/** The checks that are turned on, with the assignment's points. */
export async function rubricOf(assignment: { game: Game; points: Readonly<Record<string, number>> }): Promise<Check[]> {
  const { checks } = await graderOf(assignment.game);
  return [...COMMON_CHECKS, ...checks]
    .map((check) => ({ ...check, points: assignment.points[check.id] ?? check.points }))
    .filter(({ points }) => points > 0);
}
