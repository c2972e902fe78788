import type { Message } from "../script.js";
import type { Break } from "./breaks.js";
import type { Meeting } from "./hearing.js";
import type { Finding } from "./judge.js";
import type { Pairing } from "./pairing.js";
import type { Sign } from "./signs.js";
import { wordsKey } from "./words-key.js";

/** A line of a program's, and the solution's line that it was taken to mean. */
export interface OwnWords {
  said: string;
  means: string;
}

const MAX_QUOTE = 200;

export function ownWordsOf(sign: Sign, message: Message): OwnWords {
  return { said: sign.example.text.slice(0, MAX_QUOTE), means: message.example.text.slice(0, MAX_QUOTE) };
}

/** Whether a person has said that `sign` does not mean `message`. */
export function isRejected(sign: Sign, message: Message, rejected: readonly OwnWords[]): boolean {
  const own = ownWordsOf(sign, message);
  return rejected.some(({ said, means }) => means === own.means && wordsKey(said) === wordsKey(own.said));
}

/** A game now breaks where the program has only rejected words for a message. The luck and the manner stay as learned. */
export function chargeRejections(pairing: Pairing, findings: Finding[], rejected: readonly OwnWords[]): Finding[] {
  if (rejected.length === 0) return findings;
  return findings.map((finding) => {
    const breaks = pairing.hearing
      .meetingsIn(finding.played)
      .filter((meeting) => finding.met.some(({ at }) => at === meeting.at))
      .flatMap((meeting) => breaksIn(pairing, meeting, rejected));
    const [first] = breaks;
    const met = finding.met.map((one) =>
      breaks.some(({ at, message }) => at === one.at && message === one.message) ? { ...one, isRight: false } : one,
    );
    if (first === undefined || first.at >= (finding.fault?.at ?? Number.POSITIVE_INFINITY)) return { ...finding, met };
    return { ...finding, met, fault: first, doubts: finding.doubts.filter(({ at }) => at < first.at) };
  });
}

function breaksIn({ signs }: Pairing, { at, due, said }: Meeting, rejected: readonly OwnWords[]): Break[] {
  return [...due.messages].flatMap(([message, clause]): Break | [] => {
    const present = signs.of(message).filter(({ wording, says }) => says === undefined && said.wordings.has(wording));
    const refused = present.find((sign) => isRejected(sign, message, rejected));
    const isSaidOtherwise = present.some(
      (sign) => (sign.isSameWording || sign.precision === 1) && !isRejected(sign, message, rejected),
    );
    if (refused === undefined || isSaidOtherwise) return [];
    const rank = due.clauses.indexOf(clause);
    return { at, rank, kind: "instead", isSure: true, message, due: clause, said: said.wordings.get(refused.wording) };
  });
}
