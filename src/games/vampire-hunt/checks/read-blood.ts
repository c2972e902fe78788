import { TELLS } from "../../../referee/english.js";
import { templatesIn } from "../../../referee/read/sentences.js";
import { figuresIn, isField, learnSlots, type Shown, type Slot, slotsOf } from "../../../referee/read/slots.js";
import { countBy, groupBy, shareOf } from "../../../statistics/tally.js";
import type { Cave, Hunt } from "./hunt.js";
import { isSpokenFor, type PositionModel, type TurnFigure, turnSlots } from "./read-position.js";

/** Which numbers are blood points. */
export interface BloodModel {
  /** Best first. A slot that `lags` shows the points from before that turn's arrow. */
  slots: readonly { slot: string; lags: boolean }[];
  starts?: ReadonlyMap<string, unknown>;
}

const ENOUGH = 10;
/** Scores of a slot: the handout's own, and one that never rises. Its words add to the second. */
const HANDOUT = 10;
const FALLS = 4;

export function learnBlood(hunts: readonly Hunt[], { distances }: PositionModel, cave: Cave): BloodModel {
  const score = (slot: Slot<TurnFigure>): number => bloodScore(slot, cave);
  const whole = turnSlots(hunts).filter(({ seen }) => seen.every(({ value }) => Number.isInteger(value)));
  const likely = whole.filter((slot) => !distances.has(slot.first.slot) && score(slot) > 0);
  const current = likely.filter(
    (slot) => score(slot) === HANDOUT || !likely.some((other) => isBefore(slot, other, cave)),
  );
  const kept = learnSlots(current, {
    score,
    least: 1,
    agrees: (slot, { score, best, known }) => score >= Math.min(FALLS, best) && fillsGaps(slot, known),
  });
  const slots = [...kept].map(([slot, seen]) => ({ slot, lags: lags(seen, cave) }));
  return { slots, starts: learnStarts(hunts, slots, cave) };
}

/** The blood points that a game showed: at its start, and after each guess. */
export function readBlood(hunt: Hunt, { slots, starts }: BloodModel, cave: Cave): (Shown | undefined)[] {
  const turns = hunt.guesses.map(({ said }) => figuresIn(said));
  const find = (figures: readonly Shown[] | undefined, lagging: boolean): Shown | undefined =>
    slots.flatMap(({ slot, lags }) => (lags === lagging && figures?.findLast((shown) => shown.slot === slot)) || [])[0];
  const start = setupFigures(hunt, cave).findLast(({ slot }) => starts?.has(slot)) ?? find(turns[0], true);
  return [start, ...turns.map((figures, turn) => find(figures, false) ?? find(turns[turn + 1], true))];
}

export function setupFigures({ setup }: Hunt, { reader }: Cave): Shown[] {
  return figuresIn(reader.of(setup.exchanges));
}

function bloodScore(slot: Slot<TurnFigure>, { rules }: Cave): number {
  const { first, seen, steps, falls, rises } = slot;
  if (isField(first, "blood", "blood")) return HANDOUT;
  const highest = Math.max(...seen.map(({ value }) => Math.abs(value)));
  const cue = slot.sounds(TELLS.points);
  const isLarge = highest > 3 * rules.bloodMax;
  // "You lose 2 blood points" is an amount, and "12 guesses left" a countdown.
  const isAmount = highest <= Math.min(rules.arrowMax + 1, rules.bloodMin - 1);
  if (isSpokenFor(slot) || slot.variety() === 1 || steps.length === 0 || isAmount) return 0;
  if (!cue && (steps.length < ENOUGH || steps.every(([a, b]) => a.value - b.value === 1) || isLarge)) return 0;
  if (falls > 0 && rises === 0) return isLarge ? FALLS - 1 : FALLS + Number(cue) + Number(isCalledBlood(first));
  return slot.sounds(TELLS.blood) && !slot.sounds(TELLS.amount) && steps.length >= ENOUGH ? 1 + Number(rises > 0) : 0;
}

// "Blood 6 -> 4": on the same turn, the first is always the second plus an arrow.
function isBefore({ seen }: Slot<TurnFigure>, other: Slot<TurnFigure>, { rules }: Cave): boolean {
  const byGuess = new Map(other.seen.map(({ guess, value }) => [guess, value]));
  const gaps = seen.map(({ guess, value }) => value - (byGuess.get(guess) ?? Number.NaN));
  return gaps.every((gap) => gap >= 0 && gap <= rules.arrowMax + 1) && gaps.some((gap) => gap > 0);
}

// Another sentence for the same fact comes on other turns, and its values lie in line with the known ones.
function fillsGaps(slot: Slot<TurnFigure>, known: readonly TurnFigure[]): boolean {
  const byHunt = groupBy(known, ({ hunt }) => hunt);
  const inLine = (a: TurnFigure, b: TurnFigure): boolean =>
    a.guess !== b.guess && (b.value - a.value) * (b.exchange.position - a.exchange.position) <= 0;
  return slot.share((one) => byHunt.get(one.hunt)?.every((other) => inLine(one, other)) ?? true) >= 0.95;
}

function isCalledBlood({ sentence, index }: Shown): boolean {
  const [before = "", after = ""] = sentence.template.split("#").slice(index);
  return TELLS.blood.test(`${before.slice(-18)} ${after.trim().split(" ", 2).join(" ")}`);
}

// It lags if the first turn always repeats the start, or if a turn's messages foretell the next change.
function lags(slot: Slot<TurnFigure>, cave: Cave): boolean {
  const turnOf = ({ hunt, guess }: TurnFigure): number => hunt.guesses.indexOf(guess);
  const steps = slot.steps.filter(([a, b]) => turnOf(b) === turnOf(a) + 1 && !b.guess.ended);
  if (steps.length < 4 * ENOUGH) return false;
  const [early = 0, onTime = 0] = ([0, 1] as const).map((side) => {
    const groups = [...groupBy(steps, (step) => templatesIn(step[side].guess.said).join("|")).values()];
    const commonest = groups.map((group) => Math.max(...countBy(group, ([a, b]) => a.value - b.value).values()));
    return commonest.reduce((sum, count) => sum + count, 0) / steps.length;
  });
  if (Math.abs(early - onTime) > 0.25) return early > onTime;
  const openers = slot.seen.filter((one) => turnOf(one) === 0 && !one.guess.ended);
  const repeats = (start: string): boolean =>
    openers.every(({ hunt, value }) =>
      setupFigures(hunt, cave).some((one) => one.slot === start && one.value === value),
    );
  const starts = openers[0] ? setupFigures(openers[0].hunt, cave) : [];
  // Under a fixed seed, every game may well start with a miss.
  const vary = new Set(openers.map(({ guess, value }) => `${value} ${templatesIn(guess.said)}`)).size > 1;
  return slot.falls > 0 && vary && openers.length >= 2 * ENOUGH && starts.some((start) => repeats(start.slot));
}

function learnStarts(hunts: readonly Hunt[], slots: BloodModel["slots"], cave: Cave): BloodModel["starts"] {
  const sightings = hunts.flatMap((hunt) => {
    const [start, after] = readBlood(hunt, { slots }, cave);
    return setupFigures(hunt, cave).map((shown) => ({
      ...shown,
      hunt,
      loss: shown.value - ((start ?? after)?.value ?? Number.NaN),
    }));
  });
  return learnSlots(slotsOf(sightings), {
    least: 1,
    score(slot) {
      if (isField(slot.first, "blood", "start")) return 5;
      if (slots.some((known) => known.slot === slot.first.slot)) return 4;
      const followed = slot.seen.filter(({ loss }) => !Number.isNaN(loss));
      const leadsOn = shareOf(followed, ({ loss }) => loss >= 0 && loss <= cave.rules.arrowMax) >= 0.9;
      const cue = slot.sounds(TELLS.points);
      const varies = slot.variety() > 1;
      const isAlone = !slot.first.sentence.figures[1];
      if (leadsOn && (cue || followed.length >= ENOUGH)) return cue || varies ? 4 : 1;
      // A number that the program itself calls blood is taken at its word, even if it never varies.
      if (!cue || slot.sounds(TELLS.amount)) return 0;
      return varies
        ? 3 * Number(isCalledBlood(slot.first) || isAlone)
        : 2 * Number(isAlone && slot.sounds(TELLS.start));
    },
    // Games that lack the best sentence, such as those with cheating, may tell it in another.
    agrees: ({ seen }, { score, best, known }) =>
      score === best || (score >= 4 && !seen.some(({ hunt }) => known.some((other) => other.hunt === hunt))),
  });
}
