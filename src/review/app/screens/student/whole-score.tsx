import { useState } from "preact/hooks";
import { counted } from "../../../../engine/words.js";
import type { StudentView } from "../../../views/types.js";
import { Choices } from "../../parts/fields.js";
import { UndoButton } from "../../parts/undo-button.js";
import { useMask } from "../../parts/use-mask.js";
import { PointsForm } from "./points-form.js";

const LABELS: Record<string, string> = { adjust: "Add (or − to take)", total: "Score", late: "Points off" };

/** All that bears on the score beside the checks, and the decisions about this student. */
export function WholeScore({ student: { submission, decisions } }: { student: StudentView }) {
  const { id, status, problem, reviewReason, override, late, adjustments = [], notes = [], maxScore } = submission;
  const [open, setOpen] = useState("");
  const mask = useMask(id);
  const remarks = [
    status === "missing" && "Nothing was handed in.",
    problem && `Not graded: ${problem}`,
    reviewReason,
    override && `The score is set to ${override.points}, whatever the checks say. ${override.reason}`,
    late && (late.penalty === null ? "Late, with no time." : `Late: ${counted(late.penalty, "point")} off.`),
    ...adjustments.map(({ points, reason }) => `${points < 0 ? "−" : "+"}${Math.abs(points)}: ${reason}`),
    ...notes,
  ].flatMap((remark) => remark || []);
  const actions = [
    ["Add or take points", "adjust"],
    ["Set the score", "total"],
    ...(late ? [["Set the late penalty", "late"] as const] : []),
  ] as const;
  return (
    <div class="card stack">
      {remarks.length > 0 && (
        <ul class="remarks">
          {remarks.map((remark) => (
            <li key={remark}>{mask(remark)}</li>
          ))}
        </ul>
      )}
      <Choices<string> choices={actions} chosen={open} choose={setOpen} />
      {open !== "" && (
        <PointsForm
          key={open}
          submission={submission}
          check={open}
          label={LABELS[open] ?? ""}
          outOf={open === "total" ? maxScore : undefined}
          close={() => setOpen("")}
        />
      )}
      {decisions.length > 0 && (
        <ul class="made" aria-label="Decisions about this student">
          {decisions.map(({ id, what, students }) => (
            <li key={id} class="row">
              <span>{what}</span>
              <UndoButton
                ids={[id]}
                text={students.length > 1 ? `Undo for all ${students.length}` : "Undo"}
                what={what}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
