// Model-written submissions with model-labelled verdicts. A case is a program, with edits that plant a fault.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { loadAssignment } from "../../dist/assignment/assignment.js";
import { gradeSubmission } from "../../dist/grading/grade-submission.js";

export const corpus = fileURLToPath(new URL(".", import.meta.url));

/** A case's `id` is game/kind/name, or from-solution/homework/name. */
export function allCases() {
  const lists = readdirSync(corpus, { recursive: true }).filter(
    (file) => file.endsWith(".json") && !file.includes("programs"),
  );
  return lists.sort().flatMap((list) => {
    const folder = path.dirname(list);
    const group = list.replace(/(?:\/cases)?\.json$/, "");
    const cases = JSON.parse(readFileSync(path.join(corpus, list), "utf8"));
    return cases.map((one) => ({ ...one, id: `${group}/${one.name}`, folder }));
  });
}

export async function gradeCase({ folder, base, edits = [] }, seed = 1) {
  const file = path.join(corpus, folder, "assignment.yaml");
  const submission = mkdtempSync(path.join(tmpdir(), "playgrade-corpus-"));
  try {
    cpSync(path.join(corpus, folder, "programs", base), submission, { recursive: true });
    for (const { file, find, replace } of edits) {
      const source = readFileSync(path.join(submission, file), "latin1");
      writeFileSync(
        path.join(submission, file),
        source.replace(find, () => replace),
        "latin1",
      );
    }
    const assignment = await assignmentOf(existsSync(file) ? file : folder);
    return await gradeSubmission(assignment, { path: submission }, { seed, sandboxed: false });
  } finally {
    rmSync(submission, { recursive: true, force: true });
  }
}

const assignments = new Map();

// A solution is then explored once for all of its cases.
function assignmentOf(source) {
  if (!assignments.has(source)) assignments.set(source, loadAssignment({ source }));
  return assignments.get(source);
}

/** Where a grade's verdicts differ from the case's labels. */
export function mistakesIn({ checks }, { mustFail = [], mayFail = [], unrelated, faulty, knownMiss }) {
  if (faulty) return judgeFaulty(checks, knownMiss);
  return checks.flatMap((check) => {
    const kind = unrelated ? judgeUnrelated(check) : judge(check, mustFail, mayFail);
    return kind === undefined ? [] : [{ kind, check: check.id, message: check.message }];
  });
}

// A rubric that is derived from a solution has no fixed ids, so any check may catch the fault.
function judgeFaulty(checks, knownMiss) {
  if (checks.some(({ id, status }) => status === "fail" && id !== "wording")) return [];
  const kind = checks.some(({ status }) => status === "review") ? "review" : knownMiss ? "known miss" : "missed";
  return [{ kind, check: "any but wording", message: "No check failed." }];
}

function judge({ id, status }, mustFail, mayFail) {
  const expected = mustFail.includes(id) ? "fail" : mayFail.includes(id) || mayFail.includes("*") ? status : "pass";
  if (status === expected) return undefined;
  return status === "review" ? "review" : expected === "fail" ? "missed" : "wrongly failed";
}

const NOT_LOGIC =
  /^(?:compiles|wording|my-rand|find-distance|method-headers|required-files|author-comment|uses-arrays|system-exit|creature-class)$/;

// A solution to another assignment gets neither logic points nor faults.
function judgeUnrelated({ id, status, score }) {
  if (NOT_LOGIC.test(id)) return undefined;
  return status === "fail" ? "wrongly failed" : score > 0 ? "missed" : undefined;
}
