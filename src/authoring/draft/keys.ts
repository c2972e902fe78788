import { ANY_PROMPT } from "../../solution/inputs.js";
import { holdsPiece } from "../../solution/solution.js";
import { bestBy } from "../../statistics/tally.js";
import { plain } from "../source/literals.js";
import type { Found } from "./survey.js";

/** Words, which may mark their initials, as in "(h)it or (s)tand". */
const PHRASE = /(?:[([]\p{L}[)\]]|\p{L})(?:[([]\p{L}[)\]]|[\p{L} '])*\p{L}/gu;

/** One key of `inputs`. */
export interface Entry extends Found {
  key: string;
}

/** Gives each question a key, in an order in which none takes another's prompts. Alike questions share one. */
export function withKeys(questions: readonly Found[]): Entry[] {
  const entries: Entry[] = [];
  let left = [...questions];
  for (;;) {
    const options = left.flatMap((question) =>
      piecesOf(question).flatMap((key) => {
        const matched = left.filter(({ prompts }) => prompts.some((prompt) => holdsPiece(prompt, key)));
        const isSafe = matched.every(
          ({ lines, prompts }) =>
            lines.join("\n") === question.lines.join("\n") && prompts.every((prompt) => holdsPiece(prompt, key)),
        );
        return isSafe ? [{ key, question, matched }] : [];
      }),
    );
    const first = options.filter(({ question }) => question === options[0]?.question);
    const best = bestBy(first, ({ matched }) => matched.length);
    if (best === undefined) break;
    entries.push(joined(best.key, best.matched));
    left = left.filter((question) => !best.matched.includes(question));
  }
  const [rest] = left;
  if (rest === undefined) return entries;
  // Where the solution does not ask, any of its messages may come before a read.
  const same = entries.filter(({ lines }) => lines.join("\n") === rest.lines.join("\n"));
  const kept = same.length === entries.length ? [] : entries;
  const any = joined(ANY_PROMPT, left);
  if (left.some(({ lines }) => lines.join("\n") !== any.lines.join("\n"))) {
    any.doubts.push("Several questions fall under this key, as their words do not tell them apart.");
  }
  return [...kept, any];
}

function joined(key: string, questions: readonly Found[]): Entry {
  const first = questions[0] as Found;
  return { ...first, key, doubts: [...new Set(questions.flatMap(({ doubts }) => doubts))] };
}

/** The stretches that every wording of the prompt has: phrases first, and then what is less readable. */
function piecesOf({ prompts }: Found): string[] {
  const prompt = plain(prompts[0] ?? "");
  const common = (pieces: string[]): string[] =>
    pieces.filter(
      (piece) => piece !== ANY_PROMPT && piece !== "" && prompts.every((other) => holdsPiece(other, piece)),
    );
  const phrases = prompt.replace(/\([^)]*\)(?!\p{L})/gu, "|").match(PHRASE) ?? [];
  const parts = phrases.flatMap((phrase) => {
    const words = phrase.split(" ").slice(0, 16);
    return words.flatMap((_, from) => words.slice(from).map((_, n) => words.slice(from, from + n + 1).join(" ")));
  });
  const longest = common(parts).sort((a, b) => b.length - a.length);
  // Part of a phrase serves only where the rest of the phrase varies.
  const whole = longest.filter(
    (part, at) => part.length > 2 && !longest.slice(0, at).some((other) => other.includes(part)),
  );
  return [
    ...whole,
    ...common([prompt, ...prompt.split(/\d+/).map(plain), /[^\p{L}\d\s.!]+$/u.exec(prompt)?.[0] ?? ""]),
  ];
}
