import { means, type Said } from "../../../referee/sentences.js";
import { countBy, groupBy, shareOf } from "../../../statistics/tally.js";
import { type Cave, endsGame, type Guess, type Hunt, saidAfter } from "./hunt.js";
import { type BloodModel, readBlood } from "./read-blood.js";

/** How many blood points an arrow took, as closely as is known. */
interface Damage {
  low: number;
  high: number;
}

/** What a program's sentences say about arrows. */
export interface ArrowModel {
  /** What a sentence in the student's own words claims, by `keyOf`. */
  claims: ReadonlyMap<string, Damage>;
  /** The one loss that has always gone with a sentence. */
  observed: ReadonlyMap<string, number>;
  /** Whether a turn with no arrow sentence cost nothing: seen to be so, only supposed, or not so. */
  silence: "miss" | "supposed miss" | "unknown";
}

export interface ArrowReport {
  /** A sentence that says what the arrow did. */
  claim: (Damage & { said: Said }) | undefined;
  /** The loss as far as the sentences tell, and whether that rests on more than our reading of their words. */
  damage: Damage;
  solid: boolean;
}

const ARROW_CUE = /\bar+ow|\bgraz|hunter|\bshot\b|\byou (?:were|are|got|ve been|have been) hit/;
const NEGATION =
  /\b(?:not?|never|nothing|none|almost|nearly|barely|wall|ground|rock|floor|but)\b|\bmiss|\bdodg|\bavoid|\bpast\b/i;
const MISS_CUE = /\bmiss|\bdodg|\bavoid/;
// Fifteen equal losses in a row by chance is rarer than one in a million.
const ENOUGH = 15;

export function learnArrows(hunts: readonly Hunt[], blood: BloodModel, cave: Cave): ArrowModel {
  const turns = hunts.flatMap((hunt) => {
    const { start, after } = readBlood(hunt, blood, cave);
    return hunt.guesses.flatMap((guess, turn) => {
      const [before, now] = [turn === 0 ? start : after[turn - 1], after[turn]];
      const drop = before && now && now.value > 0 ? before.value - now.value : undefined;
      return endsGame(guess) ? [] : [{ said: saidAfter(guess, cave), drop }];
    });
  });
  const sightings = turns.flatMap(({ said, drop }) => said.map((one) => ({ said: one, drop })));
  const occasional = [...groupBy(sightings, ({ said }) => keyOf(said))]
    .filter(([, seen]) => seen.length < 0.9 * turns.length)
    .map(([key, seen]) => ({ key, said: seen[0]?.said as Said, drops: seen.flatMap(({ drop }) => drop ?? []) }));
  const observed = new Map(
    occasional
      .filter(({ drops }) => drops.length >= ENOUGH && new Set(drops).size === 1)
      .map(({ key, drops }) => [key, drops[0] ?? 0]),
  );
  const handout = ["graze", "hit"].every((id) => sightings.some(({ said }) => means(said, id)));
  const wounds = turns.filter(({ drop = 0 }) => drop !== 0);
  // Where other sentences already tell of every loss, one that goes with any loss is only scenery.
  const told = handout || shareOf(wounds, ({ said }) => said.some((one) => observed.has(keyOf(one)))) >= 0.95;
  const claims = claimsInOwnWords(
    occasional.filter(({ key }) => !told || observed.has(key)),
    cave,
  );
  const speaks = (said: Said): boolean => isHandoutArrow(said) || claims.has(keyOf(said)) || observed.has(keyOf(said));
  const silent = turns.filter(({ said }) => !said.some(speaks));
  const silentDrops = countBy(silent, ({ drop }) => (drop === undefined ? "unread" : drop === 0 ? "none" : "some"));
  if (silentDrops.has("some") || silent.length === turns.length) return { claims, observed, silence: "unknown" };
  return { claims, observed, silence: handout || (silentDrops.get("none") ?? 0) >= ENOUGH ? "miss" : "supposed miss" };
}

export function readArrow(guess: Guess, model: ArrowModel, cave: Cave): ArrowReport {
  const { rules } = cave;
  const said = saidAfter(guess, cave);
  const claims = said.flatMap((one) => {
    const claim = handoutClaim(one, rules.arrowMax) ?? model.claims.get(keyOf(one));
    return claim === undefined ? [] : [{ ...claim, said: one }];
  });
  // "An arrow hits you. It is only a graze." is no contradiction.
  const handout = claims.filter((one) => isHandoutArrow(one.said));
  const claim = handout[0] ?? claims.find(({ low, high }) => low === high) ?? claims[0];
  const observed = said.map((one) => model.observed.get(keyOf(one))).find((drop) => drop !== undefined);
  if (observed !== undefined) return { claim, damage: { low: observed, high: observed }, solid: true };
  if (claim !== undefined) return { claim, damage: claim, solid: handout.length > 0 };
  // Many programs leave out the arrow's line when it is fatal.
  if (model.silence === "unknown" || endsGame(guess))
    return { claim, damage: { low: 0, high: rules.arrowMax }, solid: true };
  return { claim, damage: { low: 0, high: 0 }, solid: model.silence === "miss" };
}

function claimsInOwnWords(
  occasional: readonly { key: string; said: Said; drops: number[] }[],
  cave: Cave,
): Map<string, Damage> {
  const { arrowMax } = cave.rules;
  const about = occasional.filter(
    ({ said }) => ARROW_CUE.test(said.sentence.template) && said.sentence.meanings.length === 0,
  );
  // "An arrow hits you! But it bounces off." takes the claim back; a sentence of every turn cannot.
  const takenBack = ({ line }: Said): boolean =>
    occasional.some(
      ({ said }) => said.line === line && NEGATION.test(said.sentence.template.replace(/\byou missed\b/, "")),
    );
  const plain = about.filter(({ said }) => !takenBack(said));
  const grazes = plain.filter(({ said }) => /\bgraz|\bscratch|\bnick/.test(said.sentence.template));
  const hits = plain.filter((one) => !grazes.includes(one) && /\bhit\b|struck|pierc/.test(one.said.sentence.template));
  // "It misses your heart" never goes with a loss of 0, and so is no claim of a miss.
  const misses = about.filter(
    ({ said: { sentence }, drops }) =>
      MISS_CUE.test(sentence.template) &&
      !/\bgraz|\bhit\b|\bbut\b/.test(sentence.template) &&
      (drops.length === 0 || drops.includes(0)),
  );
  const hitMayGraze =
    grazes.length === 0 ||
    hits.some(({ drops }) => drops.length > 0 && drops.every((drop) => drop === 1) && hits.length > 1);
  return new Map([
    ...misses.map(({ key }) => [key, { low: 0, high: 0 }] as const),
    ...grazes.map(({ key }) => [key, { low: 1, high: 1 }] as const),
    ...hits.map(({ key }) => [key, { low: hitMayGraze ? 1 : Math.min(2, arrowMax), high: arrowMax }] as const),
  ]);
}

function handoutClaim(said: Said, arrowMax: number): Damage | undefined {
  if (means(said, "graze")) return { low: 1, high: 1 };
  return means(said, "hit") ? { low: 2, high: Math.max(2, arrowMax) } : undefined;
}

function isHandoutArrow(said: Said): boolean {
  return means(said, "graze") || means(said, "hit");
}

// "You lose 1" and "You lose 2" are different reports.
function keyOf({ sentence: { template, figures } }: Said): string {
  const [amount] = figures;
  return figures.length === 1 && amount?.decimals === 0 && /\blos|damage|\bcost|\btake/.test(template)
    ? `${template} ${amount.value}`
    : template;
}
