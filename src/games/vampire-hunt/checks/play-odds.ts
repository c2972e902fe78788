import { type Draws, isReadable, many, type OddsFault, withExample } from "../../../referee/odds.js";
import { type HuntFacts, type Model, readHunt } from "./facts.js";
import { drawsNeeded, judgeArrows, judgeStartingBlood, judgeVictims } from "./judge-odds.js";
import type { Trust } from "./judge-position.js";
import { type Hunter, stalk } from "./player.js";
import { Samples } from "./samples.js";

/** Games after which we stop for draws that we cannot read or reach. */
const PATIENCE = 60;

/** Plays as many more games as the odds checks need. */
export async function gatherSamples(
  hunter: Hunter,
  model: Model,
  trust: Trust,
): Promise<{ samples: Samples; games: HuntFacts[] }> {
  const { referee, cave } = hunter;
  const needed = drawsNeeded(referee.rules, referee.alpha);
  const samples = new Samples(referee.rules, trust);
  const games: HuntFacts[] = [];
  const wants = (draws: readonly unknown[], count: number): boolean =>
    draws.length < count &&
    (games.length < PATIENCE || (draws.length > games.length / 10 && isReadable(draws.slice(0, PATIENCE))));
  while (referee.canPlay) {
    const { losses, steps } = samples.byBlood;
    const arrows = wants(losses, needed.arrows) || wants(steps, needed.pairs);
    if (!arrows && !wants(samples.victims, needed.victims) && !wants(samples.bloods, needed.bloods)) break;
    // Without a cheat line, three distances fix the victim; without a starting line, the first turn shows the blood.
    const least = trust.reveal
      ? Number(model.blood.startSlots.size === 0 || games.some((game, index) => index < 3 && !game.reveal))
      : 3;
    const misses = Math.max(least, arrows ? Math.max(3, referee.rules.bloodMin - 1) : 0);
    const hunt = await stalk(hunter, model.position, { cheat: trust.reveal, misses, aim: "wide" });
    const game = readHunt(hunt, model, cave);
    games.push(game);
    samples.add(game);
  }
  return { samples, games };
}

/** Exactly the planned number of draws is tested, so that when play stopped cannot sway the result. */
export function judgeOdds({ referee }: Hunter, samples: Samples, causedBy: string | undefined): void {
  const { rules, alpha } = referee;
  const needed = drawsNeeded(rules, alpha);
  const report = (
    check: string,
    kind: keyof Samples["places"],
    draws: readonly unknown[],
    fault: OddsFault | undefined,
    cause = causedBy,
  ): void => {
    const sample = draws.slice(0, needed[kind]);
    if (fault !== undefined) referee.fail(check, { ...withExample(fault, samples.places[kind]), causedBy: cause });
    else if (sample.length === needed[kind] && isReadable(sample)) {
      referee.pass(check, `No bias in ${many(sample.length)} ${kind === "arrows" ? "turns" : "games"}.`);
    }
  };
  const axis = (name: "x" | "y"): Draws => samples.victims.slice(0, needed.victims).map((cell) => cell?.[name]);
  report("victim-odds", "victims", samples.victims, judgeVictims(axis("x"), axis("y"), rules, alpha));
  report(
    "blood-odds",
    "bloods",
    samples.bloods,
    judgeStartingBlood(samples.bloods.slice(0, needed.bloods), rules, alpha),
  );

  const arrowsBy = ({ losses, steps }: Samples["byBlood"]): OddsFault | undefined =>
    judgeArrows(losses.slice(0, needed.arrows), steps.slice(0, needed.pairs), rules, alpha);
  if (referee.verdictOn("blood").doubt !== undefined) return;
  // When the blood is miscounted, fair messages show that the arrows themselves are fair.
  const miscounted = referee.hasFailed("blood");
  const fault = miscounted && arrowsBy(samples.byMessage) === undefined ? undefined : arrowsBy(samples.byBlood);
  report("arrow-odds", "arrows", samples.byBlood.losses, fault, causedBy ?? (miscounted ? "blood" : undefined));
}
