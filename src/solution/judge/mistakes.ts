import { groupBy } from "../../statistics/tally.js";
import { OWN_CHECKS } from "../rubric-lines.js";
import type { Message } from "../script.js";
import type { Standard } from "../standard.js";
import type { Break } from "./breaks.js";
import type { Broken, Finding } from "./judge.js";
import type { Pairing } from "./pairing.js";
import { Triggers } from "./triggers.js";

/** One kind of break, in all the games that have it. */
export interface Symptom {
  check: string;
  /** Where one kind can come from several mistakes: what sets this one apart. */
  occasion: string | undefined;
  /** The shortest first. */
  games: [Broken, ...Broken[]];
  triggers: readonly Message[];
  /** The check of another symptom of the same mistake, which is the one that costs points. */
  cause?: string;
}

export function checkOf(standard: Standard, { message, owner = message, kind }: Break): string {
  if (kind === "broken") return "runs";
  return (owner && standard.lineOf(owner)?.id) ?? (standard.readsInput ? OWN_CHECKS.flow : OWN_CHECKS.attempt);
}

/** The kinds of break in `findings`, the earliest first. Those that come from one mistake name one check to charge. */
export function symptomsIn(pairing: Pairing, findings: readonly Finding[]): Symptom[] {
  const broken = findings
    .filter((finding): finding is Broken => finding.fault !== undefined && finding.fault.kind !== "broken")
    .sort((a, b) => a.fault.at - b.fault.at);
  if (broken.length === 0) return [];
  const triggers = new Triggers(pairing, findings);
  const checkIn = ({ fault }: Broken): string => checkOf(pairing.standard, fault);
  // Each question that is asked amiss may be a mistake of its own.
  const occasionOf = ({ fault }: Broken): string | undefined =>
    fault.kind === "question" ? fault.due?.form : undefined;
  const kinds = groupBy(
    broken,
    (one) => `${checkIn(one)} ${one.fault.kind} ${one.fault.message?.family} ${occasionOf(one)}`,
  );
  const symptoms = [...kinds.values()].map(
    (games): Symptom => ({
      check: checkIn(games[0]),
      occasion: occasionOf(games[0]),
      games,
      triggers: triggers.of(games),
    }),
  );
  const known = new Set(symptoms.flatMap((symptom) => symptom.triggers));
  // The symptom that is nearest to the mistake is the one to charge.
  const nearness = ({ games: [{ fault }], triggers: own }: Symptom): number =>
    fault.message && known.has(fault.message) ? 2 : Math.min(1, own.length);
  const roots: Symptom[] = [];
  for (const symptom of symptoms.toSorted((a, b) => nearness(b) - nearness(a))) {
    const root = roots.find((other) => explains(other, symptom, triggers));
    if (root === undefined) roots.push(symptom);
    else if (root.check !== symptom.check) symptom.cause = root.check;
  }
  return symptoms;
}

function explains(root: Symptom, other: Symptom, triggers: Triggers): boolean {
  // A loop that runs on does so past every ending.
  const runsOn = ({ games, triggers: own }: Symptom): boolean => games[0].fault.kind === "late" && own.length === 0;
  return (
    (runsOn(root) && runsOn(other)) ||
    other.triggers.some((trigger) => trigger === root.games[0].fault.message) ||
    root.triggers.some((trigger) => triggers.follow(trigger, other.games))
  );
}
