import { counted } from "../../engine/words.js";
import { groupBy } from "../../statistics/tally.js";
import type { JavaResult, JavaStep, JavaValue } from "../program.js";
import type { Referee } from "../referee.js";
import { describeResult, threw, valuesOf } from "./calls.js";
import type { StudentClass } from "./student-class.js";

export const REFUSES = Symbol("throws IllegalArgumentException");

type Call = readonly [method: string, ...args: JavaValue[]];

/** Calls on one object, and what the last should give. With no calls, it is the making that is tried. */
export interface Trial {
  /** The object in words, and the steps that make it. Without steps, the words say why it cannot be made. */
  on: { text: string; steps: readonly JavaStep[] | undefined };
  calls?: readonly Call[];
  /** Without it, anything will do but an exception. */
  gives?: JavaValue | typeof REFUSES;
  /** Passes text as if it had been typed, and says this if the answer is wrong. */
  typedText?: string | undefined;
}

/** One part of a class's contract: a method that must be there, or trials that run from the smallest up. */
export interface Clause {
  needs?: readonly [method: string, parameters: number];
  trials: readonly Trial[];
  /** A check that the same mistake fails in play. The clause then costs nothing. */
  alsoBreaks?: string;
}

/** Holds a class to its contract, with a share of the check's points for each clause. */
export async function checkContract(
  referee: Referee,
  check: string,
  type: StudentClass,
  name: string,
  clauses: readonly Clause[],
): Promise<void> {
  const broken: { problems: string[]; causedBy: string | undefined }[] = [];
  for (const clause of clauses) {
    const problems = await problemsWith(clause, referee, type);
    if (problems.length > 0) broken.push({ problems, causedBy: clause.alsoBreaks });
  }
  referee.pass(check, `All ${clauses.length} parts of the handout's contract hold.`);
  const [first, ...details] = new Set(broken.flatMap(({ problems }) => problems));
  const message = `${broken.length} of the ${clauses.length} parts of ${name}'s contract ${broken.length === 1 ? "does" : "do"} not hold. ${first}`;
  for (const [causedBy, own] of groupBy(broken, (one) => one.causedBy)) {
    const credit = 1 - (causedBy ? broken : own).length / clauses.length;
    referee.fail(check, {
      kind: `${name} breaks its contract`,
      occasion: causedBy,
      message,
      details,
      credit,
      causedBy,
    });
  }
}

/** The first problem with each method that the clause tries. */
async function problemsWith({ needs, trials }: Clause, referee: Referee, type: StudentClass): Promise<string[]> {
  const called = trials.flatMap(({ calls = [] }) => calls.map(([method, ...args]) => [method, args.length] as const));
  const absent = [...(needs ? [needs] : []), ...called].find((one) => type.method(...one) === undefined);
  if (absent !== undefined)
    return [
      `There is no method ${type.namesOf(absent[0])[0]} with ${absent[1] ? counted(absent[1], "parameter") : "no parameters"}.`,
    ];
  const unmade = trials.find(({ on }) => on.steps === undefined);
  if (unmade !== undefined || trials.length === 0) return unmade ? [unmade.on.text] : [];
  const scripts = trials.map(({ on, calls = [], typedText }) => [
    ...(on.steps ?? []),
    ...calls.flatMap(([method, ...args]) => type.call(method, args, type.main, typedText === undefined) ?? []),
  ]);
  const results = await referee.call(scripts);
  const failures = trials.flatMap((trial, index) => {
    const problem = describeFailure(trial, results[index] ?? [], type);
    return problem === undefined ? [] : { problem, method: trial.calls?.at(-1)?.[0] };
  });
  return [...groupBy(failures, ({ method }) => method).values()].map(([{ problem }]) => problem);
}

function describeFailure(
  { on, calls = [], gives, typedText }: Trial,
  results: readonly JavaResult[],
  type: StudentClass,
): string | undefined {
  const isStuck = (result: JavaResult): boolean => !("values" in result);
  // An object whose making went wrong part of the way may still show that a call is right.
  const own = calls.length === 0 ? results : results.slice(-calls.length);
  const outcome = own.find(isStuck) ?? own.at(-1);
  const values = valuesOf(outcome);
  if (
    gives === REFUSES
      ? threw(outcome, "IllegalArgumentException")
      : values && (gives === undefined || values[0] === gives)
  )
    return undefined;
  const making = results.slice(0, results.length - calls.length).find(isStuck);
  if (making !== undefined && gives !== REFUSES)
    return `Making ${on.text} ${describeResult(making)}, though its values are legal.`;
  const texts = calls.map(
    ([method, ...args]) => `${type.namesOf(method)[0]}(${args.map((arg) => JSON.stringify(arg)).join(", ")})`,
  );
  const shown = values ? texts : texts.slice(0, own.indexOf(outcome as JavaResult) + 1);
  const attempt = calls.length === 0 ? `Making ${on.text}` : `On ${on.text}, ${shown.join(" and then ")}`;
  if (gives === REFUSES)
    return `${attempt} ${values ? "went through" : describeResult(outcome)}; it should throw IllegalArgumentException.`;
  if (values === undefined) return `${attempt} ${describeResult(outcome)}, though that is legal.`;
  return `${attempt} ${describeResult(outcome)}; it should return ${JSON.stringify(gives)}. ${typedText ?? ""}`.trim();
}
