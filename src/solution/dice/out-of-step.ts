import { shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, LAST_RANK } from "../judge/breaks.js";
import type { Finding, Judged } from "../judge/judge.js";
import type { Turn } from "../talk.js";
import { neverDraws } from "./habits.js";
import { isOfLuck } from "./luck-breaks.js";

/** A question may come up twice running, which hides that the program has not moved on. */
const IN_STEP = { turns: 8, share: 0.8 };

/**
 * Luck that is not shown is no fault of the dice where the program has ended, or has not moved on to its next draw. Gives
 * the break to charge to its rules then.
 */
export function outOfStep(all: readonly Finding[], played: Played, found: Break): Break | undefined {
  const [{ turns, game }, { at }] = [played, found];
  if (neverDraws(all.map((one) => one.played))) return undefined;
  if (turns[at]?.state === "exited" && game.turns[at]?.asks !== undefined && found.kind === "instead")
    return { at, rank: LAST_RANK, kind: "early", isSure: true };
  const drawsAlong = shareOf(all.flatMap(turnsToDraw), hasDrawn) > 0.5;
  return drawsAlong && skipsDraw(played, at) ? found : undefined;
}

/** A program that draws whenever the solution does, and stays at a question, has a try too many and not other luck. */
export function withOldQuestions({ pairing, findings }: Judged): Judged {
  // A program that draws everything at the start is in step only once.
  const later = findings.flatMap((finding) => turnsToDraw(finding).slice(1));
  if (later.length < IN_STEP.turns || shareOf(later, hasDrawn) < IN_STEP.share) return { pairing, findings };
  const retold = (finding: Finding): Finding => {
    const { played, fault } = finding;
    if (!fault?.message?.isPrompt || fault.said === undefined) return finding;
    const { at, due, said } = fault;
    const isOld = skipsDraw(played, at) && isOfLuck(pairing.standard, played, fault);
    return isOld ? { ...finding, fault: { at, rank: LAST_RANK, kind: "question", isSure: true, due, said } } : finding;
  };
  return { pairing, findings: findings.map(retold) };
}

/** The program's turns in which the solution drew. After a fault the two are no longer in step. */
function turnsToDraw({ played: { turns, game }, fault }: Finding): Turn[] {
  return turns.slice(0, fault?.at).filter((_, at) => hasDrawn(game.turns[at]));
}

function skipsDraw({ turns, game }: Played, at: number): boolean {
  return at > 0 && hasDrawn(game.turns[at]) && turns[at]?.draws.length === 0;
}

function hasDrawn(turn: Pick<Turn, "draws"> | undefined): boolean {
  return (turn?.draws.length ?? 0) > 0;
}
