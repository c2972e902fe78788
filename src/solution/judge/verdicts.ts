import { counted } from "../../engine/words.js";
import type { Ledger } from "../../referee/ledger.js";
import { groupBy } from "../../statistics/tally.js";
import { isJudged, OWN_CHECKS } from "../rubric-lines.js";
import type { Standard } from "../standard.js";
import { describeTrigger, doubtOf, faultOf, placesOf } from "./describe.js";
import type { Finding } from "./judge.js";
import { checkOf, symptomsIn } from "./mistakes.js";
import type { Pairing } from "./pairing.js";
import { isRejected, type OwnWords, ownWordsOf } from "./rejections.js";

/** So that one early mistake, which keeps later lines from being tested, does not cost them all. */
const UNTESTED_CREDIT = 0.5;

const NOT_REACHED = "We could not give this program the solution's luck, so we could not test this line.";

const CLOSEST =
  "We tried other values for your program's random choices, and none gave the solution's game below. The mistake may be in those choices, or in the rules.";

/** Charges each game's first break to the rubric line that owns it, and passes the lines that held. */
export function reportFindings(ledger: Ledger, pairing: Pairing, findings: readonly Finding[]): void {
  const { standard } = pairing;
  const inOrder = findings.toSorted((a, b) => (a.fault?.at ?? 0) - (b.fault?.at ?? 0));
  for (const { played, doubts } of inOrder) {
    for (const doubt of doubts)
      ledger.doubt(checkOf(standard, doubt), doubtOf(doubt), placesOf(played, doubt.at, doubt.said?.line).at);
  }
  for (const { check, occasion, games, triggers, cause: causedBy } of symptomsIn(pairing, findings)) {
    const [{ played, fault, isClosest }] = games;
    const earlier = pairing.hearing.meetingsIn(played).slice(0, fault.at);
    const lines = earlier.flatMap(({ due }) => (triggers[0] && due.messages.get(triggers[0])) || []);
    const details = [...lines.slice(-1).map(describeTrigger), ...(isClosest ? [CLOSEST] : [])];
    ledger.fail(check, { ...faultOf(played, fault, standard.hasLuck && !isClosest), occasion, details, causedBy });
  }
  const cause = inOrder.flatMap(({ fault }) => (fault ? [checkOf(standard, fault)] : [])).at(0) ?? OWN_CHECKS.chance;
  const met = groupBy(
    findings.flatMap((finding) =>
      finding.met.filter(({ message }) => isJudged(message)).map((one) => ({ ...one, finding })),
    ),
    ({ message }) => standard.lineOf(message)?.id,
  );
  const isUnlucky = ledger.verdictOn(OWN_CHECKS.chance).doubt !== undefined;
  const cutOff = ledger.hasFailed(OWN_CHECKS.chance) ? linesBeyondReach(standard, findings) : new Set();
  for (const { id, families } of standard.lines) {
    const all = met.get(id) ?? [];
    const right = all.filter(({ isRight }) => isRight);
    const games = counted(new Set(right.map(({ finding }) => finding)).size, "game");
    const atFault = all.find(({ at, finding }) => at === finding.fault?.at);
    const { fault } = (atFault ?? all.find(({ finding }) => finding.fault !== undefined))?.finding ?? {};
    const blocker = cutOff.has(id) && !atFault ? OWN_CHECKS.chance : fault ? checkOf(standard, fault) : cause;
    if (families.length === 0) ledger.pass(id, "The solution that this program follows has no such line.");
    else if (right.length > 0) ledger.pass(id, `It agreed with the solution in ${games}.`);
    else if (isUnlucky && fault === undefined && !ledger.hasFailed(blocker)) ledger.doubt(id, NOT_REACHED);
    else ledger.block(id, blocker, blocker === "runs" ? 0 : UNTESTED_CREDIT);
  }
  const whole = findings.filter(
    ({ played, fault }) => (fault?.at ?? played.turns.length) > 1 || (fault !== undefined && fault.kind !== "broken"),
  );
  if (whole.length > 0)
    ledger.pass(OWN_CHECKS.flow, "It asked and ended as the solution does, wherever it had made no other mistake.");
  ledger.block(OWN_CHECKS.flow, cause, cause === "runs" ? 0 : UNTESTED_CREDIT);
}

/** The lines that games without a fault would have met, had the program's dice given the solution's luck. */
function linesBeyondReach(standard: Standard, findings: readonly Finding[]): Set<string | undefined> {
  const { script } = standard;
  const turns = findings.flatMap(({ played, fault }) => (fault ? [] : played.game.turns.slice(played.outOfReach)));
  const messages = turns.flatMap(({ output }) =>
    script.reader.read(output).flatMap((one) => script.messageOf(one) ?? []),
  );
  return new Set([...new Set(messages)].map((message) => standard.lineOf(message)?.id));
}

/** The events that the program says in words of its own, for a person to look over. */
export function pairingsOf({ standard, signs }: Pairing, rejected: readonly OwnWords[]): OwnWords[] {
  const events = [...standard.script.messages.values()].filter(
    ({ kind, slots }) => kind === "event" && slots.every((slot) => slot.kind !== "choice" && slot.kind !== "fact"),
  );
  return events.flatMap((message) => {
    const accepted = signs.of(message).filter((sign) => !isRejected(sign, message, rejected));
    const sign = signs.mainOf(message, accepted);
    return sign === undefined || sign.isSameWording || sign.precision < 0.5 ? [] : [ownWordsOf(sign, message)];
  });
}
