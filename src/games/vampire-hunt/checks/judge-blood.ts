import { many } from "../../../referee/odds.js";
import { isFatal } from "../rules.js";
import { isExact, levelsOf, type TurnLevels } from "./blood-levels.js";
import type { HuntFacts } from "./facts.js";
import type { Cave, HuntReferee } from "./hunt.js";

/** `blood`: each turn's loss is one that an arrow can cause, and the arrow's message agrees. */
export function judgeBlood(referee: HuntReferee, games: readonly HuntFacts[], cave: Cave): void {
  let checked = 0;
  for (const game of games) {
    for (const levels of levelsOf(game, referee.rules)) {
      const { turn, before, after } = levels;
      if (turn.blood !== undefined && before.basis !== "rules") {
        checked += Number(isExact(before));
        judgeTurn(referee, levels, cave);
      }
      // With no blood shown along the way, dying on the turn that the messages add up to is the test.
      if (turn.blood === undefined && turn.loss && isExact(before) && isFatal(after.high)) checked += 1;
    }
  }
  if (checked > 0)
    referee.pass("blood", `The loss and the arrow's message agreed on all ${many(checked)} turns that showed them.`);
}

function judgeTurn(referee: HuntReferee, { turn, before, expected }: TurnLevels, { reader }: Cave): void {
  const { blood, arrow, guess } = turn;
  if (blood === undefined) return;
  const { arrowMax } = referee.rules;
  const from = isExact(before) ? String(before.low) : `between ${before.low} and ${before.high}`;
  // A program may show 0 in place of a negative number.
  const reaches = (low: number, high: number): boolean =>
    (blood.value >= before.low - high && blood.value <= before.high - low) ||
    (blood.value === 0 && isFatal(before.low - high));
  const report = (kind: string, message: string): void => {
    if (before.basis === "supposed")
      referee.doubt("blood", "The blood shown does not follow from the arrow messages as we read them.");
    else referee.fail("blood", { kind, message, at: blood });
  };
  if (turn.win && !arrow.claim && blood.value >= before.low) return;
  if (!reaches(0, arrowMax)) {
    report(
      "an impossible loss",
      `Blood points went from ${from} to ${blood.value}. One arrow takes from 0 to ${arrowMax}.`,
    );
  } else if (arrow.claim && !reaches(arrow.claim.low, arrow.claim.high)) {
    const { low, high, said } = arrow.claim;
    const cost = low === high ? String(low) : `${low} to ${high}`;
    report(
      "the arrow's message and the loss disagree",
      `"${said.sentence.line.trim()}" means a loss of ${cost}, but blood points went from ${from} to ${blood.value}.`,
    );
  } else if (
    arrow.claim &&
    blood.exchange.position > (guess.exchanges.at(-1)?.position ?? 0) &&
    expected.high < before.low
  ) {
    const stale = reader.of(guess.exchanges).findLast(({ sentence }) => sentence.template === blood.sentence.template);
    const order = reader.of(guess.exchanges);
    if (
      stale === undefined ||
      order.indexOf(stale) < order.indexOf(arrow.claim.said) ||
      stale.sentence === arrow.claim.said.sentence
    )
      return;
    const message = `After "${arrow.claim.said.sentence.line.trim()}" the program still shows ${from} blood points. Take the points away before printing them.`;
    referee.fail("blood", { kind: "shows the blood from before the arrow", message, at: stale });
  }
}
