import { printable } from "../files/printable.js";
import type { Results } from "../grading/results.js";
import { explanationOf } from "./feedback-text.js";
import { escapeHtml } from "./html.js";

export interface TestSuite {
  name: string;
  cases: { name: string; problem?: { kind: "failure" | "skipped"; message: string; text: string } | undefined }[];
}

/** Times are 0, so that the same results give the same bytes. */
export function junitXml(suites: readonly TestSuite[]): string {
  const xml = (text: string): string => escapeHtml(printable(text));
  const counts = (cases: TestSuite["cases"]): string => {
    const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
    return `tests="${cases.length}" failures="${count("failure")}" errors="0" skipped="${count("skipped")}"`;
  };
  const body = suites.flatMap((suite) => [
    `  <testsuite name="${xml(suite.name)}" ${counts(suite.cases)}>`,
    ...suite.cases.map(({ name, problem }) => {
      const start = `    <testcase classname="${xml(suite.name)}" name="${xml(name)}" time="0"`;
      if (problem === undefined) return `${start}/>`;
      const { kind, message, text } = problem;
      return `${start}><${kind} message="${xml(message)}">${xml(text)}</${kind}></testcase>`;
    }),
    "  </testsuite>",
  ]);
  const root = `<testsuites name="playgrade" ${counts(suites.flatMap(({ cases }) => cases))}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...body, "</testsuites>", ""].join("\n");
}

const NOT_HANDED_IN = {
  name: "handed-in",
  problem: { kind: "failure", message: "Nothing was handed in.", text: "" },
} as const;
const NOT_PLAYED = {
  name: "graded",
  problem: { kind: "skipped", message: "Left to a person to grade.", text: "" },
} as const;

/** A suite a submission and a case a check. A check under review is skipped, not failed. */
export function resultsJunit({ submissions }: Results): string {
  return junitXml(
    submissions.map(({ id, name, status, checks }) => ({
      name: id === name ? id : `${name} (${id})`,
      cases:
        checks.length === 0
          ? [status === "missing" ? NOT_HANDED_IN : NOT_PLAYED]
          : checks.map((check) => {
              if (check.status === "pass") return { name: check.id };
              const kind = check.status === "fail" ? "failure" : "skipped";
              return {
                name: check.id,
                problem: { kind, message: check.message, text: explanationOf(check).join("\n") },
              };
            }),
    })),
  );
}
