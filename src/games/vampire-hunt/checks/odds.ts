import { describeBias, judgeUniform, many, type OddsFault, uniformDrawsNeeded } from "../../../referee/odds/bias.js";
import { findLink, judgeGrid } from "../../../referee/odds/linked.js";
import { Sample } from "../../../referee/odds/sample.js";
import { isBroken } from "../../../referee/session.js";
import type { Cell } from "../rules.js";
import type { VampireRules } from "../settings.js";
import type { HuntFacts } from "./facts.js";
import type { Cave } from "./hunt.js";
import { isRightGuess, possibleCells, type Trust } from "./judge-position.js";

/** Keeps an unusual cave from taking hours; the tests are then less powerful, and still as fair. */
const MAX_DRAWS = 5000;

export type Samples = ReturnType<typeof samplesFor>;

/** Arrows are taken twice: as the blood shows them, and as the messages do. */
export function samplesFor({ caveSize, bloodMin, bloodMax, arrowMax }: VampireRules, alpha: number) {
  const needed = (low: number, high: number, tests: number): number =>
    Math.min(MAX_DRAWS, uniformDrawsNeeded(low, high, alpha / tests));
  const uniform = (subject: string, unit: string, low: number, high: number, tests: number): Sample =>
    new Sample(needed(low, high, tests), (draws, level) =>
      [judgeUniform(draws, { subject, unit, low, high }, level / tests) ?? []].flat(),
    );
  const arrows = () => ({
    losses: uniform("An arrow's loss", "turns", 0, arrowMax, 2),
    steps: new Sample(Math.ceil(needed(0, arrowMax, 2) / 2), (steps, level) => {
      const link = findLink(steps, arrowMax + 1, level / 2);
      const message = link && `${describeBias("An arrow's loss", "turns", link)} Draw a new arrow on every turn.`;
      return message ? [{ kind: "arrows depend on each other", message }] : [];
    }),
  });
  const victims = new Sample<Cell>(needed(0, caveSize - 1, 3), (cells, level) =>
    judgeGrid(cells, "The victim", caveSize, level),
  );
  return {
    victims,
    bloods: uniform("The starting blood", "games", bloodMin, bloodMax, 1),
    byBlood: arrows(),
    byMessage: arrows(),
  };
}

export function takeDraws(
  samples: Samples,
  game: HuntFacts,
  trust: Trust,
  { arrowMax, bloodMin, bloodMax }: VampireRules,
): void {
  const { start, guesses, setup } = game;
  const cells = possibleCells(game, trust);
  const first = guesses[0];
  const end = { exchange: setup.end.session.last };
  if (game.cheated || !trust.reveal)
    samples.victims.add(cells?.length === 1 ? cells[0] : undefined, game.reveal?.at ?? end);
  // Which arrow came first has no bearing on the blood, so a game may be left out for an arrow of unknown size.
  if (start || !first?.blood) samples.bloods.add(start?.value, start ?? end);
  else if (first.damage.low === first.damage.high)
    samples.bloods.add(first.blood.value + first.damage.low, first.blood);
  // Fatal arrows hide their size, and some programs have a sentence of their own for the last point.
  const most = start ? bloodMax : bloodMin;
  const safeAbove = most > arrowMax + 3 ? arrowMax + 1 : most > arrowMax ? arrowMax : 0;
  let previous: (number | undefined)[] = [];
  for (const turn of guesses) {
    if ((isRightGuess(cells, turn) ?? turn.ended) || turn.win || turn.before.low <= safeAbove) break;
    // A crash is silent, as a miss is.
    if (isBroken(turn.end)) break;
    const { low = 0, high = 0 } = turn.claim ?? {};
    const draws = [turn.cost, low === high ? low : undefined];
    [samples.byBlood, samples.byMessage].forEach(({ losses, steps }, source) => {
      const loss = draws[source];
      const earlier = previous[source];
      const at = turn.blood ?? { exchange: turn.end };
      losses.add(loss, at);
      if (earlier !== undefined) steps.add(loss === undefined ? undefined : loss - earlier, at);
    });
    previous = draws;
  }
}

/** `causeOf` names the check that explains a fault. */
export function judgeOdds(
  { referee }: Cave,
  samples: Samples,
  causeOf: (fault: OddsFault) => string | undefined,
): void {
  const { victims, bloods, byBlood } = samples;
  const report = (
    check: string,
    { support }: { support: number },
    unit: string,
    faults: OddsFault[],
    cause?: string,
  ): void => {
    for (const fault of faults) referee.fail(check, { ...fault, causedBy: causeOf(fault) ?? cause });
    if (support > 0) referee.pass(check, `No bias in ${many(support)} ${unit}.`);
  };
  report("victim-odds", victims, "games", victims.faultsAt(referee.alpha));
  report("blood-odds", bloods, "games", bloods.faultsAt(referee.alpha));
  if (referee.verdictOn("blood").doubt !== undefined) return;
  report("arrow-odds", byBlood.losses, "turns", ...judgeArrows(referee, samples));
}

/** Dice that give the same in every game, though not on every turn, are one mistake and not three. */
export function judgeFixedSeed({ referee }: Cave, samples: Samples, games: readonly HuntFacts[]): void {
  if (!referee.hasFailed("victim-odds")) return;
  const arrows = games.map(({ guesses }) => guesses.filter(({ ended }) => !ended).map(({ cost }) => cost));
  const isFixed = (draws: readonly unknown[]): boolean =>
    new Set(draws.flatMap((draw) => JSON.stringify(draw) ?? [])).size === 1;
  const repeats = [samples.victims.draws, samples.bloods.draws, arrows.map(([first]) => first)].every(isFixed);
  if (!repeats || isFixed(arrows.flat())) return;
  const message = "Every game had the same victim, blood and first arrow. Is the random generator given a fixed seed?";
  referee.fail("victim-odds", { kind: "every game is the same", message });
  for (const check of ["blood-odds", "arrow-odds"]) referee.explain(check, "victim-odds");
}

/** When the blood is miscounted, the messages tell whether the arrows themselves are fair. */
function judgeArrows(referee: Cave["referee"], { byBlood, byMessage }: Samples): [OddsFault[], cause?: string] {
  const told = referee.hasFailed("blood") ? arrowFaults(byMessage, referee.alpha) : undefined;
  const faults = told?.length === 0 ? [] : arrowFaults(byBlood, referee.alpha);
  const [first] = faults;
  if (told === undefined || first === undefined) return [faults];
  const isSameRange = first.ranges !== undefined && `${first.ranges.seen}` === `${told[0]?.ranges?.seen}`;
  const isVaried = new Set(byMessage.losses.draws).size > (isSameRange ? 1 : 2);
  if (!isVaried || faults.some(({ example }) => example !== undefined)) return [faults, "blood"];
  return [told.map((fault) => ({ ...fault, message: `${fault.message} This count goes by the arrows' messages.` }))];
}

export function arrowFaults({ losses, steps }: Samples["byBlood"], alpha: number): OddsFault[] {
  const uneven = losses.faultsAt(alpha);
  // One arrow drawn for a whole game also skews the counts, as the longest games are those of misses.
  const isDrawnOnce = steps.draws.every((step) => step === 0) && new Set(losses.draws).size > 1;
  const linked = steps.faultsAt(alpha);
  return linked.length === 0 || (uneven.length > 0 && !isDrawnOnce) ? uneven : linked;
}
