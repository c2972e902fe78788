import { useState } from "preact/hooks";
import type { ClassSubmission } from "../../../../classroom/class-results.js";
import type { Change } from "../../../desk/changes.js";
import { readPoints, useDecide, workOf } from "../../course.js";
import { Form, PointsField, ReasonField } from "../../parts/fields.js";
import { useFocus } from "../../parts/use-focus.js";

interface PointsFormProps {
  submission: ClassSubmission;
  /** A check's id, "total", "adjust" or "late". */
  check: string;
  label: string;
  outOf?: number;
  close(): void;
}

export function PointsForm({ submission, check, label, outOf, close }: PointsFormProps) {
  const [points, setPoints] = useState("");
  const [reason, setReason] = useState("");
  const { decide, error, isBusy } = useDecide();
  const field = useFocus();
  const changes = (): Change[] => [
    { kind: "points", students: [workOf(submission)], lines: [{ check, points: readPoints(points) }], reason },
  ];
  const save = async (): Promise<void> => {
    if (await decide(changes, "Saved.")) close();
  };
  return (
    <Form name="Change the points" error={error} submit={save} cancel={close}>
      <PointsField label={label} outOf={outOf} value={points} set={setPoints} inputRef={field} />
      <ReasonField value={reason} set={setReason} />
      <button type="submit" class="primary" disabled={isBusy}>
        Save
      </button>
    </Form>
  );
}
