import type { Break } from "./breaks.js";
import { rowOf } from "./breaks.js";
import { type Finding, rightTurnsOf } from "./judge.js";
import { checkOf } from "./mistakes.js";
import type { Pairing } from "./pairing.js";
import { type Surplus, surplusIn } from "./surplus.js";

/**
 * A program may print more than the solution. But a message that comes out of turn only where a game then goes wrong is
 * the first difference, as a dealer's extra card is before the wrong total. It is told in place of the faults that come
 * after it, if it explains those of several checks.
 */
export function withFirstStrays(pairing: Pairing, findings: Finding[]): Finding[] {
  const checksIn = (all: readonly Finding[]): number =>
    new Set(all.flatMap(({ fault }) => (fault ? checkOf(pairing.standard, fault) : []))).size;
  if (checksIn(findings) < 2) return findings;
  const rightTurns = findings.flatMap((finding) => rightTurnsOf(pairing, finding));
  const harmless = new Set(rightTurns.flatMap((meeting) => surplusIn(pairing, meeting).map(keyOf)));
  const strays = findings.map((finding) => firstStrayIn(pairing, finding, harmless));
  return [...new Set(strays.flatMap((stray) => stray?.message ?? []))].reduce((told, message) => {
    const retold = told.map((one, game) => (strays[game]?.message === message ? { ...one, fault: strays[game] } : one));
    return checksIn(retold) < checksIn(told) ? retold : told;
  }, findings);
}

function firstStrayIn(pairing: Pairing, { played, fault }: Finding, harmless: ReadonlySet<string>): Break | undefined {
  const meeting = fault && pairing.hearing.meetingsIn(played)[fault.at];
  if (fault === undefined || meeting === undefined) return undefined;
  return surplusIn(pairing, meeting)
    .filter((one) => isPlain(one) && !harmless.has(keyOf(one)) && one.clause.line !== fault.said?.line)
    .map(
      ({ message, clause }): Break => ({
        at: fault.at,
        rank: fault.rank,
        kind: "extra",
        isSure: true,
        message,
        said: clause,
      }),
    )
    .find((found) => rowOf(found, meeting) < rowOf(fault, meeting));
}

function keyOf({ message, sign }: Surplus): string {
  return `${message.id}\n${sign.wording}`;
}

function isPlain({ sign }: Surplus): boolean {
  return sign.isSameWording || (sign.reach >= 0.9 && sign.precision > 0.5);
}
