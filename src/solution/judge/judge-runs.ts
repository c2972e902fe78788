import type { Clause } from "../../referee/read/clauses.js";
import { MAX_SENTENCES } from "../../referee/read/sentences.js";
import { isJudged } from "../rubric-lines.js";
import type { Standard } from "../standard.js";
import type { Break } from "./breaks.js";
import type { Meeting } from "./hearing.js";

/** One line of a run, and where it stands. */
interface Step {
  form: string;
  /** With its whole line for its text. */
  clause: Clause;
  row: number;
  /** The last value before it, and how many lines ago that was. */
  after: string;
  /** How many equal lines came before. */
  repeats: number;
}

/**
 * Messages that come again and again in one turn, as "Fizz" and "Buzz" do, must come as often and in the same order.
 * Only those are compared for which the program has the solution's words.
 */
export function judgeRun(
  { runs }: Standard,
  runWords: ReadonlySet<string>,
  { at, due, said }: Meeting,
): Break | undefined {
  const wanted = stepsIn(due.clauses, runs.keys());
  if (wanted.length < 2 || [due, said].some(({ clauses }) => clauses.length === MAX_SENTENCES)) return undefined;
  const [dues, own] = comparedIn(wanted, withoutOwnValues(said.clauses, due), runs, runWords);
  const parting = [...dues, undefined].findIndex((step, n) => step?.form !== own[n]?.form);
  if (parting === -1 || (own.length === 0 && dues.length > 0)) return undefined;

  const replaced = replacedIn(wanted, own);
  const [step, shown] = replaced ?? [
    own.length > dues.length ? undefined : dues[parting],
    own.length < dues.length ? undefined : own[parting],
  ];
  const [dueForms, ownForms] = [dues, own].map((steps) =>
    steps
      .map(({ form }) => form)
      .sort()
      .join(),
  );
  const messages = [step, shown].flatMap((one) => runs.get(one?.form ?? "") ?? []);
  return {
    at,
    rank: (step ?? dues[parting] ?? wanted.at(-1))?.row ?? 0,
    kind: shown === undefined ? "unsaid" : step === undefined ? "extra" : "instead",
    // A few answers may be given in another order.
    isSure: shown !== undefined && (replaced !== undefined || dueForms !== ownForms),
    message: messages.find(isJudged) ?? [...runs.values()].find(isJudged),
    due: step?.clause,
    said: shown?.clause,
    repeats: { due: step?.repeats, said: shown?.repeats },
  };
}

/** The steps for which the program has the solution's words, and its own. A word may also end each of its lines. */
function comparedIn(
  wanted: Step[],
  said: readonly Clause[],
  runs: Standard["runs"],
  runWords: ReadonlySet<string>,
): [Step[], Step[]] {
  // A heading may have the same word.
  const isHeading = ({ after }: Step): boolean => after.startsWith(" ") && !wanted[0]?.after.startsWith(" ");
  const own = stepsIn(said, runWords).filter((step) => !isHeading(step));
  const labelled = stepsIn(said, runs.keys(), ({ form }) => form.slice(form.lastIndexOf(" ") + 1));
  const isLabelled = own.length === 0 && labelled.length === wanted.length;
  return isLabelled ? [wanted, labelled] : [wanted.filter(({ form }) => runWords.has(form)), own];
}

/** The forms of the solution's runs that the program has in the same turns, and not only as its title. */
export function runWordsIn({ runs }: Standard, meetings: readonly Meeting[]): Set<string> {
  const withRuns = runs.size === 0 ? [] : meetings.filter(({ due }) => stepsIn(due.clauses, runs.keys()).length > 1);
  return new Set([...runs.keys()].filter((form) => withRuns.some(({ said }) => said.wordings.has(form))));
}

/** The first line that stands in the place of another, where the values around them show that. */
function replacedIn(wanted: readonly Step[], own: readonly Step[]): [Step, Step] | undefined {
  const places = new Map(wanted.map((step) => [step.after, step]));
  if (places.size < wanted.length) return undefined;
  const pairs = own.map((step) => [places.get(step.after), step] as const);
  const [due, shown] = pairs.find(([one, step]) => one?.form !== step.form) ?? [];
  return due && shown && [due, shown];
}

function stepsIn(clauses: readonly Clause[], forms: Iterable<string>, formOf = ({ form }: Clause) => form): Step[] {
  const wanted = new Set(forms);
  const seen = new Map<string, number>();
  let last = { key: "", row: -1 };
  return clauses.flatMap((clause, row) => {
    const { key } = clause.values[0] ?? {};
    if (key !== undefined) last = { key, row };
    const form = formOf(clause);
    if (!wanted.has(form)) return [];
    const repeats = seen.get(clause.line) ?? 0;
    seen.set(clause.line, repeats + 1);
    return {
      form,
      clause: { ...clause, text: clause.line.trim() },
      row,
      after: `${last.key} ${row - last.row}`,
      repeats,
    };
  });
}

/** Only the solution's own lines give a step its place. A title such as "Lab 3" does not. */
function withoutOwnValues(said: readonly Clause[], { wordings }: Meeting["due"]): Clause[] {
  return said.map((clause) => (wordings.has(clause.form) ? clause : { ...clause, values: [] }));
}
