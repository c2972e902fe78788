import type { Ledger } from "../../referee/ledger.js";
import type { Clause } from "../../referee/read/clauses.js";
import { BOARD_FORM } from "../../referee/read/output-reader.js";
import { pairLines } from "../../referee/wording/pair-lines.js";
import { reportWording, type Slip } from "../../referee/wording/report.js";
import type { Message } from "../script.js";
import { placesOf } from "./describe.js";
import type { Meeting } from "./hearing.js";
import type { Finding } from "./judge.js";
import type { Pairing } from "./pairing.js";

const LAYOUT = "(layout)";

/** The `wording` check, over the turns in which the program did the right thing. */
export function judgeWording(ledger: Ledger, pairing: Pairing, findings: readonly Finding[], isStrict: boolean): void {
  const seen = new Set<string>();
  const slips = new Map<string, Slip>();
  const compared = new Map<Meeting["due"], Set<Meeting["said"]>>();
  for (const { played, fault, met } of findings) {
    for (const meeting of pairing.hearing
      .meetingsIn(played)
      .slice(0, Math.min(played.outOfReach, (met.at(-1)?.at ?? -1) + 1, (fault?.at ?? Number.POSITIVE_INFINITY) + 1))) {
      const { at, due, said } = meeting;
      if (compared.get(due)?.has(said)) continue;
      compared.set(due, (compared.get(due) ?? new Set()).add(said));
      const { output = "", exchanges = [] } = played.turns[at] ?? {};
      for (const [message, clause] of due.messages) {
        if (message.kind === "optional" || message.form === BOARD_FORM) continue;
        const isWorded =
          squeezed(output).includes(squeezed(clause.text)) ||
          said.clauses.some((own) => shapeOf(own, message) === shapeOf(clause, message));
        // In the turn of a fault, a line that is not there is that fault's doing.
        if (!isWorded && at === fault?.at) continue;
        seen.add(message.family);
        if (isWorded || slips.has(message.family)) continue;
        const others = said.clauses
          .filter((own) => !due.clauses.some(({ text }) => text === own.text))
          .map(({ line }) => line.trim());
        const lacking = [...due.messages].filter(([, one]) => !squeezed(output).includes(squeezed(one.text)));
        const wanted = lacking.map(([{ isPrompt }, { text }]) => ({ text, prompt: isPrompt }));
        const printed =
          counterpartOf(pairing, meeting, message)?.line.trim() ??
          pairLines(wanted, others, exchanges)[lacking.findIndex(([one]) => one === message)];
        slips.set(message.family, {
          expected: clause.text,
          printed: printed?.slice(0, 300),
          ...placesOf(played, at, printed, clause.line),
        });
      }
      const expected = played.game.turns[at]?.output ?? "";
      if (!isStrict || at === fault?.at) continue;
      seen.add(LAYOUT);
      const required = (text: string): string =>
        text
          .split("\n")
          .filter((line) => !pairing.standard.isOptional(line))
          .join("\n")
          .trimEnd();
      if (slips.size > 0 || required(expected) === required(output)) continue;
      slips.set(LAYOUT, {
        expected: JSON.stringify(expected.slice(0, 600)),
        printed: JSON.stringify(output.slice(0, 600)),
        ...placesOf(played, at),
      });
    }
  }
  reportWording(ledger, slips, seen.size);
}

/** The program's clause for `message` in this turn, as far as the pairing tells. */
export function counterpartOf({ signs, partners }: Pairing, { said }: Meeting, message: Message): Clause | undefined {
  const byValue = message.slots.flatMap((slot) =>
    slot.kind === "fact" ? (said.values.get(partners.of(slot).main?.slot ?? "")?.[0]?.clause ?? []) : [],
  );
  if (byValue[0] !== undefined || message.isPrompt) return byValue[0] ?? said.clauses.at(-1);
  const sign = signs.mainOf(message);
  return sign && (message.kind === "event" || sign.isSameWording) ? said.wordings.get(sign.wording) : undefined;
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").replace(/ ?([^\p{L}\d ]) ?/gu, "$1");
}

/** Its text with only the format of each varying number, as the values are other checks' business. */
function shapeOf({ text, values }: Clause, { slots }: Message): string {
  const fixed = slots.flatMap(({ kind, index }) => (kind === "fixed" ? values[index]?.key : []));
  const words = slots.flatMap(({ kind, index }) =>
    kind === "fact" ? (values[index]?.text.match(/^\p{L}+$/u) ?? []) : [],
  );
  const caseOf = (word: string): string =>
    word === word.toLowerCase() ? "a" : word === word.toUpperCase() ? "A" : "Aa";
  const blanked = text.replace(/\p{L}+/gu, (word) => (words.includes(word) ? caseOf(word) : word));
  return `${squeezed(blanked).replace(/-?\d+/g, (digits, at: number, whole: string) => (whole[at - 1] === "." ? digits.replace(/\d/g, "0") : "0"))} ${fixed}`;
}
