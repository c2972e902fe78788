import { TELLS } from "../../../referee/english.js";
import { means, type Said, sounds } from "../../../referee/read/sentences.js";
import { groupBy, shareOf } from "../../../statistics/tally.js";
import type { Cave, Guess, Hunt } from "./hunt.js";
import { type BloodModel, readBlood } from "./read-blood.js";

/** A number of blood points, as closely as is known. */
export interface Span {
  low: number;
  high: number;
}

/** What a program's sentences say about arrows. */
export interface ArrowModel {
  /** What a sentence in the student's own words claims, by `keyOf`. */
  claims: ReadonlyMap<string, Span>;
  /** The one loss that has always gone with a sentence. */
  observed: ReadonlyMap<string, number>;
  /** Whether a turn with no arrow sentence cost nothing: seen to be so, only supposed, or not so. */
  silence: "miss" | "supposed miss" | "unknown";
}

export interface ArrowReport {
  /** A sentence that says what the arrow did. */
  claim: (Span & { said: Said }) | undefined;
  /** The loss as far as the sentences tell, and whether that rests on more than our reading of their words. */
  damage: Span;
  solid: boolean;
}

// Fifteen equal losses in a row by chance is rarer than one in a million.
const ENOUGH = 15;

export function exactly(value: number): Span {
  return { low: value, high: value };
}

export function learnArrows(hunts: readonly Hunt[], blood: BloodModel, cave: Cave): ArrowModel {
  const turns = hunts.flatMap((hunt) => {
    const levels = readBlood(hunt, blood, cave);
    return hunt.guesses.flatMap(({ said, ended }, turn) => {
      const [before, now] = levels.slice(turn);
      return ended ? [] : [{ said, drop: before && now && now.value > 0 ? before.value - now.value : undefined }];
    });
  });
  const sightings = turns.flatMap(({ said, drop }) => said.map((one) => ({ said: one, drop })));
  const occasional = [...groupBy(sightings, ({ said }) => keyOf(said)).values()]
    .filter(({ length }) => length < 0.9 * turns.length)
    .map((seen) => ({ said: seen[0].said, drops: seen.flatMap(({ drop }) => drop ?? []) }));
  const steady = occasional.filter(({ drops }) => drops.length >= ENOUGH && new Set(drops).size === 1);
  const observed = new Map(steady.map(({ said, drops }) => [keyOf(said), drops[0] ?? 0]));
  const handout = ["graze", "hit"].every((id) => sightings.some(({ said }) => means(said, id)));
  const wounds = turns.filter(({ drop = 0 }) => drop !== 0);
  // Where other sentences already tell of every loss, one that goes with any loss is only scenery.
  const told = handout || shareOf(wounds, ({ said }) => said.some((one) => observed.has(keyOf(one)))) >= 0.95;
  const claims = claimsInOwnWords(told ? steady : occasional, cave.rules.arrowMax);
  const speaks = (said: Said): boolean => isHandoutArrow(said) || claims.has(keyOf(said)) || observed.has(keyOf(said));
  const silent = turns.filter(({ said }) => !said.some(speaks));
  if (silent.some(({ drop }) => drop) || silent.length === turns.length)
    return { claims, observed, silence: "unknown" };
  const isSeen = handout || silent.filter(({ drop }) => drop === 0).length >= ENOUGH;
  return { claims, observed, silence: isSeen ? "miss" : "supposed miss" };
}

export function readArrow({ said, ended }: Guess, model: ArrowModel, arrowMax: number): ArrowReport {
  const claims = said.flatMap((one) => {
    const hit = means(one, "hit") ? { low: 2, high: Math.max(2, arrowMax) } : undefined;
    const claim = means(one, "graze") ? exactly(1) : (hit ?? model.claims.get(keyOf(one)));
    return claim === undefined ? [] : [{ ...claim, said: one }];
  });
  // "An arrow hits you. It is only a graze." is no contradiction.
  const handout = claims.find((one) => isHandoutArrow(one.said));
  const claim = handout ?? claims.find(({ low, high }) => low === high) ?? claims[0];
  const observed = said.map((one) => model.observed.get(keyOf(one))).find((drop) => drop !== undefined);
  if (observed !== undefined) return { claim, damage: exactly(observed), solid: true };
  if (claim !== undefined) return { claim, damage: claim, solid: handout !== undefined };
  // Many programs leave out the arrow's line when it is fatal.
  if (model.silence === "unknown" || ended) return { claim, damage: { low: 0, high: arrowMax }, solid: true };
  return { claim, damage: exactly(0), solid: model.silence === "miss" };
}

function claimsInOwnWords(occasional: readonly { said: Said; drops: number[] }[], arrowMax: number): Map<string, Span> {
  const about = occasional.filter(({ said }) => sounds(said, TELLS.arrow));
  // "An arrow hits you! But it bounces off." takes the claim back; a sentence of every turn cannot.
  const takenBack = occasional.flatMap(({ said }) => (TELLS.harmless.test(said.sentence.template) ? said.line : []));
  const plain = about.filter(({ said }) => !takenBack.includes(said.line));
  const grazes = plain.filter(({ said }) => sounds(said, TELLS.graze));
  const hits = plain.filter((one) => !grazes.includes(one) && sounds(one.said, TELLS.wound));
  // "It misses your heart" never goes with a loss of 0, and so is no claim of a miss.
  const misses = about.filter(({ said, drops }) => sounds(said, TELLS.miss) && (!drops.length || drops.includes(0)));
  const takesOne = hits.some(({ drops }) => drops.length > 0 && drops.every((drop) => drop === 1));
  const leastHit = grazes.length === 0 || (takesOne && hits.length > 1) ? 1 : Math.min(2, arrowMax);
  const claiming = (some: typeof about, span: Span) => some.map(({ said }) => [keyOf(said), span] as const);
  const wounding = [...claiming(grazes, exactly(1)), ...claiming(hits, { low: leastHit, high: arrowMax })];
  return new Map([...claiming(misses, exactly(0)), ...wounding]);
}

function isHandoutArrow(said: Said): boolean {
  return means(said, "graze") || means(said, "hit");
}

// "You lose 1" and "You lose 2" are different reports.
function keyOf({ sentence: { template, figures } }: Said): string {
  const isAmount = figures.length === 1 && figures[0]?.decimals === 0 && TELLS.cost.test(template);
  return isAmount ? `${template} ${figures[0]?.value}` : template;
}
