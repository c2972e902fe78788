import { useState } from "preact/hooks";
import type { RubricLine } from "../../../../classroom/class-results.js";
import { counted } from "../../../../engine/words.js";
import { roundPoints } from "../../../../grading/results.js";
import type { Change } from "../../../desk/changes.js";
import type { QuestionGroup } from "../../../views/types.js";
import { readPoints, useCourse, useDecide, workOf } from "../../course.js";
import { Choices, Form, PointsField, ReasonField } from "../../parts/fields.js";
import { Members } from "./members.js";

export function Question({ group: { lines, members }, title }: { group: QuestionGroup; title: string }) {
  const { byId, nameOf } = useCourse();
  const [points, setPoints] = useState("");
  const [reason, setReason] = useState("");
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { decide, error, isBusy } = useDecide();
  const outOf = roundPoints(lines.reduce((sum, line) => sum + line.points, 0));
  const isLate = lines[0]?.id === "late";
  const ticked = members.flatMap(({ id }) => (leftOut.includes(id) ? [] : (byId.get(id) ?? [])));
  const whom = counted(ticked.length, "student");

  const changes = (): Change[] => {
    const given = readPoints(points);
    if (given < 0 || given > outOf) throw new Error(`Give from 0 to ${outOf} points.`);
    return [{ kind: "points", students: ticked.map(workOf), lines: sharedOut(given, outOf, lines), reason }];
  };
  const settle = async (): Promise<void> => {
    if (!(await decide(changes, `Settled for ${whom}.`))) return;
    // What is left of the group starts afresh, with none of the last decision in its form.
    setLeftOut([]);
    setPoints("");
    setReason("");
  };
  const toggle = (id: string): void =>
    setLeftOut(leftOut.includes(id) ? leftOut.filter((other) => other !== id) : [...leftOut, id]);
  const shares = [
    ["Full", String(outOf)],
    ["Half", String(roundPoints(outOf / 2))],
    ["None", "0"],
  ] as const;
  return (
    <>
      <header>
        <p class="kicker review">Open question · {counted(members.length, "student")}</p>
        <h2>{title}</h2>
        {lines.length > 1 && <p class="quiet">The points are shared among: {lines.map(({ id }) => id).join(", ")}.</p>}
      </header>
      <div class="card">
        <Form name="Settle the question" error={error} submit={settle}>
          <PointsField label={isLate ? "Points off" : "Points"} outOf={outOf} value={points} set={setPoints} />
          {!isLate && <Choices choices={shares} chosen={points} choose={setPoints} />}
          <ReasonField value={reason} set={setReason} />
          <button type="submit" class="primary" disabled={isBusy || ticked.length === 0}>
            Settle for {whom}
          </button>
        </Form>
      </div>
      <Members
        members={members}
        check={lines[0]?.id ?? ""}
        before={({ id }) =>
          members.length > 1 && (
            <input
              type="checkbox"
              aria-label={`Include ${nameOf(id)}`}
              checked={!leftOut.includes(id)}
              onChange={() => toggle(id)}
            />
          )
        }
      />
    </>
  );
}

/** In proportion to the lines' points, and adding up to `given` exactly. */
function sharedOut(given: number, outOf: number, lines: readonly RubricLine[]) {
  let worth = 0;
  let shared = 0;
  return lines.map(({ id, points: most }) => {
    worth += most;
    const points = Math.min(most, roundPoints(roundPoints((given * worth) / (outOf || 1)) - shared));
    shared += points;
    return { check: id, points };
  });
}
