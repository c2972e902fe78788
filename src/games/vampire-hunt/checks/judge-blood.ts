import { many } from "../../../referee/odds/bias.js";
import { isFatal } from "../rules.js";
import { isExact, type TurnFacts } from "./facts.js";
import type { Cave } from "./hunt.js";

/** `blood`: each turn's loss is one that an arrow can cause, and the arrow's message agrees. */
export function judgeBlood(
  cave: Cave,
  turns: readonly TurnFacts[],
  causeOf: (loss: number) => string | undefined,
): void {
  for (const turn of turns) judgeTurn(cave, turn, causeOf);
  // With no blood shown along the way, dying on the turn that the messages add up to is the test.
  const { length } = turns.filter(
    ({ blood, loss, before, after }) => isExact(before) && (blood || (loss && isFatal(after.high))),
  );
  if (length > 0)
    cave.referee.pass(
      "blood",
      `The loss and the arrow's message agreed on all ${many(length)} turns that showed them.`,
    );
}

function judgeTurn({ referee, rules }: Cave, turn: TurnFacts, causeOf: (loss: number) => string | undefined): void {
  const { blood, claim, before, said } = turn;
  if (blood === undefined || before.basis === "rules" || (turn.win && !claim && blood.value >= before.low)) return;
  const from = isExact(before) ? String(before.low) : `between ${before.low} and ${before.high}`;
  // A program may show 0 in place of a negative number.
  const reaches = (low: number, high: number): boolean =>
    (blood.value >= before.low - high && blood.value <= before.high - low) ||
    (blood.value === 0 && isFatal(before.low - high));
  const report = (kind: string, message: string, causedBy?: string): void => {
    if (before.basis !== "supposed") referee.fail("blood", { kind, message, at: blood, causedBy });
    else referee.doubt("blood", "The blood shown does not follow from the arrow messages as we read them.", blood);
  };
  const change = `went from ${from} to ${blood.value}`;
  if (!reaches(0, rules.arrowMax)) {
    const kind = blood.value > before.high ? "blood rises" : "an impossible loss";
    report(
      kind,
      `Blood points ${change}. One arrow should take from 0 to ${rules.arrowMax}.`,
      causeOf(before.low - blood.value),
    );
  } else if (claim && !reaches(claim.low, claim.high)) {
    const cost = claim.low === claim.high ? String(claim.low) : `${claim.low} to ${claim.high}`;
    const kind = `${["a miss", "a graze"][claim.high] ?? "a hit"} and its loss disagree`;
    report(kind, `"${claim.said.line?.trim()}" means a loss of ${cost}, but blood points ${change}.`);
  } else if (claim && blood.exchange.position > turn.end.position && before.high - turn.damage.low < before.low) {
    const stale = said.findLast(({ sentence }) => sentence.template === blood.sentence.template);
    if (stale === undefined || said.indexOf(stale) <= said.indexOf(claim.said)) return;
    const message = `After "${claim.said.line?.trim()}" the program still shows ${from} blood points. Take the points away before printing them.`;
    referee.fail("blood", { kind: "shows the blood from before the arrow", message, at: stale });
  }
}
