import { isLastDecimal, lacking, type Value } from "../../referee/read/values.js";
import { groupBy, shareOf } from "../../statistics/tally.js";
import type { Slot } from "../slots.js";
import type { Hearing, Meeting } from "./hearing.js";
import type { Finding, Judged } from "./judge.js";

/** Languages round an exact half differently, which is seldom. Cutting digits off is wrong about half the time. */
const SHARE = { ofTies: 0.12, ofDoubt: 0.25 };

/** Takes back the faults that are only a last decimal, in so few cases that exact halves explain them. */
export function forgiveRounding({ pairing, findings }: Judged): Judged {
  const { hearing } = pairing;
  const ofValues = findings.flatMap((finding) =>
    finding.fault?.kind === "value" ? [{ finding, fault: finding.fault }] : [],
  );
  const forgiven = new Map<Finding, Finding>();
  for (const [slot, alike] of groupBy(ofValues, ({ fault }) => fault.slot)) {
    const slips = alike.filter(({ finding, fault }) => {
      const meeting = hearing.meetingsIn(finding.played)[fault.at] as Meeting;
      return isLastDecimal(fault.wanted, fault.shown, 1 + slipsIn(meeting).length);
    });
    const values = findings.flatMap((finding) => judgedValues(hearing, finding, slot));
    const share = new Set(slips.map(({ fault }) => fault.wanted.key)).size / new Set(values.map(({ key }) => key)).size;
    // Rounding an earlier step errs both ways, and only the handout can say whether that is allowed.
    const above = shareOf(slips, ({ fault }) => Math.abs(fault.shown.number ?? 0) > Math.abs(fault.wanted.number ?? 0));
    const errsBothWays = slips.length === alike.length && Math.min(above, 1 - above) > SHARE.ofDoubt;
    if (share > SHARE.ofDoubt && !errsBothWays) continue;
    for (const { finding, fault } of slips) {
      const doubts = share > SHARE.ofTies ? [...finding.doubts, { ...fault, isSure: false }] : finding.doubts;
      forgiven.set(finding, {
        played: { ...finding.played, outOfReach: fault.at },
        fault: undefined,
        doubts,
        met: finding.met.filter(({ at }) => at < fault.at),
      });
    }
  }
  return { pairing, findings: findings.map((finding) => forgiven.get(finding) ?? finding) };
}

/** What was due in `slot` as far as the game's fault. The rows of a table after it were not judged. */
function judgedValues(hearing: Hearing, { played, fault }: Finding, { id }: Slot): Value[] {
  const meetings = hearing.meetingsIn(played).slice(0, (fault?.at ?? Number.POSITIVE_INFINITY) + 1);
  return meetings.flatMap(({ at, due }) =>
    (due.values.get(id) ?? []).filter(({ row }, n) => n === 0 || at !== fault?.at || row <= fault.rank),
  );
}

/** The single values of a turn that the program shows with another last decimal. Their total may be off by one for each. */
function slipsIn({ due, said }: Meeting): Value[] {
  const shown = [...said.values.values()].flat();
  const missing = lacking([...due.values.values()].filter(({ length }) => length === 1).flat(), shown, 0);
  return missing.filter((value) => shown.some((other) => isLastDecimal(value, other)));
}
