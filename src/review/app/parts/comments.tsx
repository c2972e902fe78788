import { useState } from "preact/hooks";
import type { Work } from "../../../classroom/record/record-schema.js";
import { counted } from "../../../engine/words.js";
import type { Change } from "../../desk/changes.js";
import type { ListedComment } from "../../views/types.js";
import { readDeduction, useCourse, useDecide } from "../course.js";
import { Form, PointsField, TextField } from "./fields.js";
import { UndoButton } from "./undo-button.js";
import { useFocus } from "./use-focus.js";

const MOST_OFFERED = 6;

export function Comment({ listed, placement }: { listed: ListedComment; placement?: string }) {
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <EditComment listed={listed} close={() => setEditing(false)} />;
  return (
    <div class="comment">
      <p>
        <Cost deduction={listed.deduction} /> {listed.text}
      </p>
      {placement === undefined && <span class="quiet">{counted(listed.uses, "student")}</span>}
      <button type="button" class="plain" aria-label={`Edit: ${listed.text}`} onClick={() => setEditing(true)}>
        Edit
      </button>
      {placement !== undefined && <UndoButton ids={[placement]} text="Remove" what={listed.text} />}
    </div>
  );
}

function EditComment({ listed: { comment, uses, ...was }, close }: { listed: ListedComment; close(): void }) {
  const [text, setText] = useState(was.text);
  const [cost, setCost] = useState(was.deduction ? String(was.deduction) : "");
  const { decide, error, isBusy } = useDecide();
  const field = useFocus();
  const save = async (): Promise<void> => {
    const changes = (): Change[] => [{ kind: "comment", comment, text, deduction: readDeduction(cost) }];
    if (await decide(changes, `Changed the comment for ${counted(uses, "student")}.`)) close();
  };
  return (
    <div class="comment editing">
      <Form name="Edit the comment" error={error} submit={save} cancel={close}>
        <TextField label="Comment" value={text} set={setText} inputRef={field} />
        <PointsField label="Points off" placeholder="0" value={cost} set={setCost} />
        <button type="submit" class="primary" disabled={isBusy}>
          Save for {counted(uses, "student")}
        </button>
      </Form>
    </div>
  );
}

interface NewCommentProps {
  place: { student: Work; file: string; line: number };
  close(): void;
}

/** Typing narrows the list of comments that have been used before. */
export function NewComment({ place, close }: NewCommentProps) {
  const { comments } = useCourse().view;
  const [text, setText] = useState("");
  const [cost, setCost] = useState("");
  const { decide, error, isBusy } = useDecide();
  const field = useFocus();
  const add = async (changes: () => Change[]): Promise<void> => {
    if (await decide(changes, `Commented on line ${place.line}.`)) close();
  };
  const placed = (comment: string): Change => ({ kind: "placement", comment, ...place });
  const typed = (): Change[] => {
    const deduction = readDeduction(cost);
    const known = comments.find((one) => one.text === text.trim() && one.deduction === deduction);
    if (known !== undefined) return [placed(known.comment)];
    const comment = crypto.randomUUID();
    return [{ kind: "comment", comment, text: text.trim(), deduction }, placed(comment)];
  };
  const offered = comments.filter((one) => one.text.toLowerCase().includes(text.trim().toLowerCase()));
  return (
    <div class="comment editing">
      <Form name={`Comment on line ${place.line}`} error={error} submit={() => add(typed)} cancel={close}>
        <TextField label="Comment" value={text} set={setText} inputRef={field} />
        {offered.length > 0 && (
          <ul class="offered" aria-label="Comments that you have used">
            {offered.slice(0, MOST_OFFERED).map((one) => (
              <li key={one.comment}>
                <button type="button" onClick={() => add(() => [placed(one.comment)])}>
                  <Cost deduction={one.deduction} /> {one.text}
                </button>
              </li>
            ))}
          </ul>
        )}
        <PointsField label="Points off" placeholder="0" value={cost} set={setCost} />
        <button type="submit" class="primary" disabled={isBusy}>
          Add
        </button>
      </Form>
    </div>
  );
}

function Cost({ deduction }: { deduction: number }) {
  return deduction > 0 ? <span class="tag fail">−{deduction}</span> : null;
}
