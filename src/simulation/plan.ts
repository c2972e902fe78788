import { loadStrategy } from "../catalog/strategies.js";
import { InputError } from "../engine/errors.js";
import type { Game, StrategyOptions } from "../engine/game.js";
import { type RuleValues, resolveRules } from "../engine/settings.js";
import { misfitOf, type Request, sweepsAim } from "./request.js";
import type { Subject } from "./subjects.js";
import { AIM_ERROR, combinations, parseAimError, type Sweeps, sweptValues } from "./sweeps.js";

/** Many games of one strategy under one set of rules. It can be sent to a worker. */
export interface BatchSpec {
  source: string;
  strategy: string;
  rules: RuleValues;
  options: StrategyOptions;
  /** What sets it apart from the defaults: the rules that were named, and the aiming error. */
  settings: RuleValues;
}

export interface Batch extends BatchSpec {
  game: Game;
  /** Empty when only the first seat is played by the strategy. */
  seats: string[];
}

const MAX_BATCHES = 5000;

export async function planBatches(subject: Subject, request: Request, warn: (text: string) => void): Promise<Batch[]> {
  const { game, source } = subject;
  const misfit = misfitOf(game, request);
  if (misfit !== undefined) throw new InputError(`${game.name} has no use for ${misfit}. Leave it out.`);
  const entries = entriesOf(game, request);
  for (const { strategy } of entries) await loadStrategy(game, strategy);
  const batches = new Map<string, Batch>();
  for (const point of validPoints(subject, request, warn, Math.floor(MAX_BATCHES / entries.length))) {
    for (const { strategy, players, aimError: usualError } of entries) {
      const seats = game.simulation?.seats?.({ players }) ?? [];
      const aimError = point.aimError ?? usualError;
      const settings = { ...point.named, ...(aimError === undefined ? {} : { [AIM_ERROR]: aimError }) };
      const options = { players: seats.length > 0 ? seats : players, aimError };
      const batch = { game, source, strategy, rules: point.rules, options, settings, seats };
      batches.set(JSON.stringify([strategy, settings, seats]), batch);
    }
  }
  return [...batches.values()];
}

function entriesOf(game: Game, { strategies, players, aimError, sweeps }: Request) {
  const all = Object.keys(game.strategies);
  if (strategies === undefined && all.length === 0) {
    throw new InputError(`${game.name} has no strategies. Add one to the game, or name a module with --strategy.`);
  }
  const hasOptions = players !== undefined || aimError !== undefined || sweeps?.has(AIM_ERROR);
  const names = strategies ?? (hasOptions ? all.slice(0, 1) : undefined);
  const chosen = (strategy: string) => ({ strategy, players, aimError });
  return names?.map(chosen) ?? game.simulation?.batches ?? all.map(chosen);
}

/** Every combination of the swept values, but for those that put a least value above a greatest. */
function validPoints(
  { game, rules: assigned }: Subject,
  request: Request,
  warn: (text: string) => void,
  limit: number,
) {
  const sweeps: Sweeps = request.sweeps ?? new Map();
  for (const name of sweeps.keys()) {
    if (request.rules?.[name] === undefined && !(name === AIM_ERROR && request.aimError !== undefined)) continue;
    throw new InputError(`${name} is both set and swept. Leave one of the two out.`);
  }
  const unordered = { ...game, ordered: [] };
  const axes = [...sweeps].map(([name, text]) => {
    const parse = (value: string) =>
      sweepsAim(game, name) ? parseAimError(value) : resolveRules(unordered, { [name]: value })[name];
    return sweptValues(name, text).map((value) => [name, parse(value)] as const);
  });
  if (axes.reduce((count, axis) => count * axis.length, 1) > limit) {
    throw new InputError(`That makes more than ${MAX_BATCHES} batches. Sweep fewer values, or name a --strategy.`);
  }
  const refusals: InputError[] = [];
  const points = combinations(axes).flatMap((swept) => {
    const sweptRules = Object.fromEntries(swept.filter(([name]) => !sweepsAim(game, name)));
    const changes = { ...assigned, ...request.rules, ...sweptRules } as RuleValues;
    const rules = resolveRules(unordered, changes);
    try {
      resolveRules(game, changes);
    } catch (error) {
      refusals.push(error as InputError);
      return [];
    }
    const named = Object.fromEntries(Object.entries(rules).filter(([name]) => Object.hasOwn(changes, name)));
    return [{ rules, named, aimError: swept.find(([name]) => sweepsAim(game, name))?.[1] as number | undefined }];
  });
  if (points.length === 0) throw refusals[0];
  if (refusals[0]) warn(`Left out ${refusals.length} of the swept settings. In the first, ${refusals[0].message}`);
  return points;
}
