import { figuresIn, isField, type Shown } from "../../../referee/sentences.js";
import { countBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import { type Cave, endsGame, type Guess, type Hunt, saidAfter } from "./hunt.js";
import { type DistanceModel, isEcho, type TurnFigure, turnFigures } from "./read-distance.js";

/** Which numbers are blood points. */
export interface BloodModel {
  /** Best first. A slot that `lags` shows the points from before that turn's arrow. */
  slots: readonly { slot: string; lags: boolean }[];
  startSlots: ReadonlySet<string>;
}

/** The blood points that a game showed: at its start, and after each guess. */
interface BloodReadings {
  start: Shown | undefined;
  after: (Shown | undefined)[];
}

const BLOOD_CUE = /blood|health|\bhp\b|\bbp\b|\blife|\blive|\bpoint/;
const AMOUNT_CUE = /\blos[et]\b|\btaken\b|damage|\btotal\b|\bcost/;
const ENOUGH = 10;
/** Scores of a slot: the handout's own, and one that never rises. Its words add to the second. */
const HANDOUT = 10;
const FALLS = 4;

export function learnBlood(hunts: readonly Hunt[], position: DistanceModel, cave: Cave): BloodModel {
  const candidates = [...turnFigures(hunts, cave)].filter(
    ([slot, figures]) => !position.distanceSlots.has(slot) && figures.every(({ value }) => Number.isInteger(value)),
  );
  const ranked = candidates
    .map(([slot, figures]) => ({ slot, figures, score: bloodScore(figures, cave) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || b.figures.length - a.figures.length);
  const current = ranked.filter(
    (slot) => slot.score === HANDOUT || !ranked.some((other) => isBefore(slot.figures, other.figures, cave)),
  );
  const kept = current.slice(0, 1);
  for (const slot of current.slice(1)) {
    const known = kept.flatMap(({ figures }) => figures);
    if (slot.score >= Math.min(FALLS, current[0]?.score ?? 0) && fillsGaps(slot.figures, known)) kept.push(slot);
  }
  const slots = kept
    .map(({ slot, figures }) => ({ slot, lags: lags(figures, cave) }))
    .sort((a, b) => Number(a.lags) - Number(b.lags));
  return { slots, startSlots: learnStartSlots(hunts, slots, cave) };
}

export function readBlood(hunt: Hunt, { slots, startSlots }: BloodModel, cave: Cave): BloodReadings {
  const turns = hunt.guesses.map((guess) => figuresIn(saidAfter(guess, cave)));
  const find = (figures: readonly Shown[] | undefined, lagging: boolean): Shown | undefined =>
    slots.flatMap(({ slot, lags }) => (lags === lagging && figures?.findLast((shown) => shown.slot === slot)) || [])[0];
  return {
    start: figuresIn(cave.reader.of(hunt.setup)).findLast(({ slot }) => startSlots.has(slot)) ?? find(turns[0], true),
    after: turns.map((figures, turn) => find(figures, false) ?? find(turns[turn + 1], true)),
  };
}

function bloodScore(figures: readonly TurnFigure[], { rules }: Cave): number {
  const [first] = figures;
  if (first === undefined) return 0;
  if (isField(first, "blood", "blood")) return HANDOUT;
  if (isEcho(figures) || first.sentence.meanings.length > 0) return 0;
  const drops = [...groupBy(figures, ({ hunt }) => hunt).values()]
    .flatMap(neighbours)
    .map(([a, b]) => a.value - b.value);
  const highest = Math.max(...figures.map(({ value }) => Math.abs(value)));
  const cue = BLOOD_CUE.test(first.sentence.template);
  const varies = new Set(figures.map(({ value }) => value)).size > 1;
  // "You lose 2 blood points" is an amount, and "12 guesses left" a countdown.
  if (!varies || drops.length === 0 || highest <= Math.min(rules.arrowMax + 1, rules.bloodMin - 1)) return 0;
  if (!cue && (drops.length < ENOUGH || drops.every((drop) => drop === 1) || highest > 3 * rules.bloodMax)) return 0;
  const onlyFalls = drops.every((drop) => drop >= 0) && drops.some((drop) => drop > 0);
  if (onlyFalls) return highest > 3 * rules.bloodMax ? FALLS - 1 : FALLS + Number(cue) + Number(isCalledBlood(first));
  if (!/blood|health/.test(first.sentence.template) || AMOUNT_CUE.test(first.sentence.template)) return 0;
  return drops.length >= ENOUGH ? 1 + Number(drops.some((drop) => drop !== 0)) : 0;
}

// "Blood 6 -> 4": on the same turn, the first is always the second plus an arrow.
function isBefore(figures: readonly TurnFigure[], others: readonly TurnFigure[], { rules }: Cave): boolean {
  const byGuess = new Map(others.map(({ guess, value }) => [guess, value]));
  const gaps = figures.flatMap(({ guess, value }) => (byGuess.has(guess) ? [value - (byGuess.get(guess) ?? 0)] : []));
  return (
    gaps.length === figures.length &&
    gaps.every((gap) => gap >= 0 && gap <= rules.arrowMax + 1) &&
    gaps.some((gap) => gap > 0)
  );
}

// Another sentence for the same fact comes on other turns, and its values lie in line with the known ones.
function fillsGaps(figures: readonly TurnFigure[], known: readonly TurnFigure[]): boolean {
  const byHunt = groupBy(known, ({ hunt }) => hunt);
  const inLine = ({ hunt, guess, value, exchange }: TurnFigure): boolean =>
    (byHunt.get(hunt) ?? []).every(
      (other) =>
        other.guess !== guess &&
        (other.exchange.position < exchange.position ? other.value >= value : other.value <= value),
    );
  return shareOf(figures, inLine) >= 0.95;
}

function isCalledBlood({ sentence, index }: Shown): boolean {
  const pieces = sentence.template.split("#");
  return (
    /^ (?:\w+ )?(?:blood|health)/.test(pieces[index + 1] ?? "") || /(?:blood|health)\D{0,12}$/.test(pieces[index] ?? "")
  );
}

// It lags if the first turn always repeats the start, or if a turn's messages foretell the next change.
function lags(figures: readonly TurnFigure[], cave: Cave): boolean {
  const openers = figures.filter(({ hunt, guess }) => hunt.guesses[0] === guess && !endsGame(guess));
  const startSlots = openers.flatMap(({ hunt, value }) => [
    ...new Set(figuresIn(cave.reader.of(hunt.setup)).flatMap((shown) => (shown.value === value ? [shown.slot] : []))),
  ]);
  const steps = [...groupBy(figures, ({ hunt }) => hunt).values()]
    .flatMap(neighbours)
    .filter(([a, b]) => a.hunt.guesses.indexOf(b.guess) === a.hunt.guesses.indexOf(a.guess) + 1 && !endsGame(b.guess));
  if (steps.length < 4 * ENOUGH) return false;
  const wordsOf = (guess: Guess): string =>
    saidAfter(guess, cave)
      .map(({ sentence }) => sentence.template)
      .join("|");
  const foretold = (side: 0 | 1): number => {
    const groups = [...groupBy(steps, (step) => wordsOf(step[side].guess)).values()];
    const commonest = groups.map((group) => Math.max(...countBy(group, ([a, b]) => a.value - b.value).values()));
    return commonest.reduce((sum, count) => sum + count, 0) / steps.length;
  };
  const [early, onTime] = [foretold(0), foretold(1)];
  if (Math.abs(early - onTime) > 0.25) return early > onTime;
  const falls = steps.some(([a, b]) => b.value < a.value);
  return (
    falls && openers.length >= 2 * ENOUGH && [...countBy(startSlots, (slot) => slot).values()].includes(openers.length)
  );
}

function learnStartSlots(hunts: readonly Hunt[], slots: BloodModel["slots"], cave: Cave): Set<string> {
  const sightings = hunts.flatMap((hunt) => {
    const { start, after } = readBlood(hunt, { slots, startSlots: new Set() }, cave);
    const next = (start ?? after[0])?.value;
    return figuresIn(cave.reader.of(hunt.setup)).map((shown) => ({ shown, next, hunt }));
  });
  const scored = [...groupBy(sightings, ({ shown }) => shown.slot)].map(([slot, seen]) => {
    const { shown } = seen[0] as (typeof seen)[number];
    if (isField(shown, "blood", "start")) return { slot, score: 5 };
    if (slots.some((known) => known.slot === slot)) return { slot, score: 4 };
    const followed = seen.filter(({ next }) => next !== undefined);
    const leadsOn = ({ shown: { value }, next = 0 }: (typeof seen)[number]): boolean =>
      value >= next && value - next <= cave.rules.arrowMax;
    const continuous = followed.length > 0 && shareOf(followed, leadsOn) >= 0.9;
    const cue = BLOOD_CUE.test(shown.sentence.template) && shown.sentence.meanings.length === 0;
    const varies = new Set(seen.map((one) => one.shown.value)).size > 1;
    if (continuous && (cue || followed.length >= ENOUGH)) return { slot, score: cue || varies ? 4 : 1 };
    // A number that the program itself calls blood is taken at its word, even if it never varies.
    const { template, figures } = shown.sentence;
    if (!cue || AMOUNT_CUE.test(template)) return { slot, score: 0 };
    if (varies) return { slot, score: isCalledBlood(shown) || figures.length === 1 ? 3 : 0 };
    return { slot, score: figures.length === 1 && /start|begin/.test(template) ? 2 : 0 };
  });
  const top = Math.max(1, ...scored.map(({ score }) => score));
  const best = new Set(scored.filter(({ score }) => score === top).map(({ slot }) => slot));
  // Games that lack the best sentence, such as those with cheating, may tell it in another.
  const told = new Set(sightings.flatMap(({ shown, hunt }) => (best.has(shown.slot) ? [hunt] : [])));
  const fillers = scored.filter(
    ({ slot, score }) => score >= 4 && sightings.every(({ shown, hunt }) => shown.slot !== slot || !told.has(hunt)),
  );
  return new Set([...best, ...fillers.map(({ slot }) => slot)]);
}
