import { useState } from "preact/hooks";
import { counted } from "../../../../engine/words.js";
import type { Change } from "../../../desk/changes.js";
import type { FaultGroup } from "../../../views/types.js";
import { readPoints, useDecide } from "../../course.js";
import { Choices, Form, PointsField, ReasonField } from "../../parts/fields.js";
import { UndoButton } from "../../parts/undo-button.js";
import { Members } from "./members.js";

export function Fault({ group: { line, fault, members, ruling }, title }: { group: FaultGroup; title: string }) {
  const [points, setPoints] = useState("");
  const [reason, setReason] = useState("");
  const { decide, error, isBusy } = useDecide();
  const isWaiver = points === String(line.points);
  const changes = (): Change[] => [{ kind: "fault", check: line.id, fault, points: readPoints(points), reason }];
  const unmoved = members.filter(({ isUnmoved }) => isUnmoved).length;
  return (
    <>
      <header>
        <p class="kicker fail">Fault · {counted(members.length, "student")}</p>
        <h2>{title}</h2>
        <p class="quiet">Rubric line: {line.title}</p>
      </header>
      <div class="card">
        {ruling ? (
          <div class="row">
            <p>
              <b>
                Everybody with this fault gets {ruling.points} of {line.points}.
              </b>{" "}
              {ruling.reason}
            </p>
            <UndoButton ids={[ruling.id]} />
          </div>
        ) : (
          <Form
            name="Waive or reweigh the fault"
            error={error}
            submit={() => decide(changes, `${isWaiver ? "Waived" : "Reweighed"} for the class.`)}
          >
            <PointsField label="The line earns" outOf={line.points} value={points} set={setPoints} />
            <Choices choices={[["Waive", String(line.points)]]} chosen={points} choose={setPoints} />
            <ReasonField value={reason} set={setReason} />
            <button type="submit" class="primary" disabled={isBusy}>
              Apply to the class
            </button>
          </Form>
        )}
        {unmoved > 0 && (
          <p class="quiet">
            A score with a star stays as it is, because of another fault on this line or a decision about that student.
          </p>
        )}
      </div>
      <Members
        members={members}
        check={line.id}
        after={({ score, isUnmoved }) => (
          <span class="figure">
            {score} / {line.points}
            {isUnmoved && " *"}
          </span>
        )}
      />
    </>
  );
}
