import type { Value } from "../../referee/read/values.js";
import { isBroken } from "../../referee/session.js";
import type { Played } from "../follow.js";
import type { Message } from "../script.js";
import type { Standard } from "../standard.js";
import { type Break, LAST_RANK, lacksWord, rowOf } from "./breaks.js";
import type { Hearing, Meeting } from "./hearing.js";
import { judgeTurn } from "./judge-turn.js";
import { inStep, Pairing } from "./pairing.js";

/** What one game showed. */
export interface Finding {
  played: Played;
  /** The first sure break. After it the two games drift apart, so nothing later is charged. */
  fault: Break | undefined;
  /** True where the program could not be given the very luck of the solution, and had that which came closest. */
  isClosest?: boolean;
  /** The breaks before it that a person must decide. */
  doubts: Break[];
  /** Each message that came up, and whether it was right and came before the fault. */
  met: { message: Message; at: number; isRight: boolean }[];
}

/** A game that has a fault. */
export type Broken = Finding & { fault: Break };

/** A pairing, and what each game showed under it. */
export interface Judged {
  pairing: Pairing;
  findings: Finding[];
}

const MAX_ROUNDS = 5;
const REMEMBERED_VALUES = 24;

/** Learns a pairing from `games` up to turn `first`, and again from each as far as its first fault, until that settles. */
export function learnPairing(
  standard: Standard,
  hearing: Hearing,
  games: readonly Played[],
  first = Number.POSITIVE_INFINITY,
): Judged {
  let ends = games.map(() => first);
  let whole: Finding[] | undefined;
  let spoiled = new Set<Meeting>();
  for (let round = 1; ; round++) {
    const meetings = games.flatMap((played, at) => inStep(hearing, played).slice(0, (ends[at] ?? 0) + 1));
    const pairing = new Pairing(standard, hearing, meetings, spoiled);
    const findings = games.map((played) => judge(pairing, played));
    spoiled = new Set(
      findings.flatMap(({ played, fault }) => (fault?.kind === "value" && hearing.meetingsIn(played)[fault.at]) || []),
    );
    const next = findings.map(({ fault }) => fault?.at ?? Number.POSITIVE_INFINITY);
    whole ??= findings;
    if (round === MAX_ROUNDS || next.every((end, at) => end === ends[at]))
      return { pairing, findings: findings.map((finding, at) => withLaterTurns(finding, whole?.[at] ?? finding)) };
    ends = next;
  }
}

/** What a program says only after a fault is known only to the pairing that was learned from `whole` games. */
function withLaterTurns(finding: Finding, whole: Finding): Finding {
  const { at: last = Number.POSITIVE_INFINITY } = finding.fault ?? {};
  return {
    ...finding,
    met: [...finding.met.filter(({ at }) => at <= last), ...whole.met.filter(({ at }) => at > last)],
  };
}

/** The turns of a game in which nothing was found wrong or doubtful. */
export function rightTurnsOf({ hearing }: Pairing, { played, fault, doubts }: Finding): Meeting[] {
  return hearing
    .meetingsIn(played)
    .slice(0, fault?.at ?? played.outOfReach)
    .filter(({ at }) => !doubts.some((doubt) => doubt.at === at && doubt.kind === "extra"));
}

export function judge(pairing: Pairing, played: Played): Finding {
  const finding: Finding = { played, fault: undefined, doubts: [], met: [] };
  const earlier = new Map<string, Value[]>();
  for (const meeting of pairing.hearing.meetingsIn(played).slice(0, played.outOfReach)) {
    const { at, due } = meeting;
    const turn = played.turns[at] as Played["turns"][number];
    if (turn.state === "unsure") break;
    if (isBroken(turn)) {
      finding.fault ??= { at, rank: LAST_RANK, kind: "broken", isSure: true };
      break;
    }
    // The program takes this answer together with the next.
    if (turn.exchanges[0] === played.turns[at - 1]?.exchanges.at(-1)) continue;
    const breaks = judgeTurn(pairing, meeting, turn.state === "exited", earlier);
    for (const message of due.messages.keys())
      finding.met.push({ message, at, isRight: breaks.every((found) => found.message !== message) });
    if (finding.fault === undefined) {
      finding.fault = firstOf(breaks, pairing, meeting);
      const { rank = LAST_RANK + 1 } = finding.fault ?? {};
      finding.doubts.push(
        ...breaks.filter(
          (found) =>
            !found.isSure &&
            (finding.fault === undefined || (found.rank < rank && "slot" in found && rank < LAST_RANK)),
        ),
      );
    }
    if (breaks.some(({ kind }) => kind === "question")) break;
    for (const [message, { form }] of due.messages) {
      const values = due.clauses.flatMap((clause) => (clause.form === form ? clause.values : []));
      const isList = message.slots.length > 2 || values.length > message.slots.length;
      earlier.set(
        message.family,
        isList
          ? [...values, ...(earlier.get(message.family) ?? [])].slice(0, Math.max(values.length, REMEMBERED_VALUES))
          : [...values],
      );
    }
  }
  return finding;
}

/** What is wrongly said explains more than what is then left unsaid, and so does a wrong ending. */
function firstOf(breaks: readonly Break[], { luck }: Pairing, meeting: Meeting): Break | undefined {
  const sure = breaks.filter(({ isSure }) => isSure).sort((a, b) => a.rank - b.rank);
  const isOmission = ({ kind, said }: Break): boolean =>
    kind === "unsaid" || ((kind === "unshown" || kind === "drawing") && said === undefined);
  const ofLuck = sure.find((found) => lacksWord(found) && luck.has(found.message?.id ?? ""));
  const first = ofLuck ?? sure.find((found) => !isOmission(found)) ?? sure[0];
  if (first?.kind !== "extra") return first;
  const explains = (found: Break): boolean =>
    found.kind === "instead"
      ? rowOf(found, meeting) <= rowOf(first, meeting)
      : found.kind === "value" && luck.has(found.slot.id);
  return sure.find(explains) ?? first;
}
