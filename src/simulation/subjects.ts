import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { unknownName } from "../engine/names.js";
import type { RuleValues } from "../engine/settings.js";
import { misfitOf, type Request, sweepsAim } from "./request.js";

/** A game to simulate, with the rules that an assignment file changes. */
export interface Subject {
  game: Game;
  /** The game's name or module, from which a worker loads it. */
  source: string;
  rules?: RuleValues;
}

/** When no game is named: those that have every strategy, rule and option in `request`. */
export function subjectsFor(games: readonly Game[], request: Request): Subject[] {
  const { strategies = [] } = request;
  const module = strategies.find(isModulePath);
  if (module !== undefined)
    throw new InputError(`Name the game that ${module} plays: playgrade simulate GAME --strategy ${module}`);
  const rules = [...Object.keys(request.rules ?? {}), ...(request.sweeps?.keys() ?? [])];
  const suited = new Set(games.filter((game) => misfitOf(game, request) === undefined));
  const keepThoseWith = (kind: string, name: string, namesIn: (game: Game) => string[]): void => {
    const known = [...new Set(games.flatMap(namesIn))];
    if (!known.includes(name)) throw new InputError(unknownName(kind, name, known));
    for (const game of suited) if (!namesIn(game).includes(name)) suited.delete(game);
  };
  for (const name of strategies) keepThoseWith("strategy", name, (game) => Object.keys(game.strategies));
  for (const name of rules)
    keepThoseWith("rule", name, (game) => (sweepsAim(game, name) ? [name] : Object.keys(game.settings)));
  if (suited.size > 0) return [...suited].map((game) => ({ game, source: game.name }));
  throw new InputError("Those strategies, rules and options belong to different games. Simulate one game at a time.");
}
