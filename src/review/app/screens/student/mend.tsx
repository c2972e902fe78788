import { useState } from "preact/hooks";
import { counted } from "../../../../engine/words.js";
import { printable } from "../../../../files/printable.js";
import type { SourceFile } from "../../../../submission/list-files.js";
import type { Change } from "../../../desk/changes.js";
import type { StudentView } from "../../../views/types.js";
import { call, type Output, useWork } from "../../api.js";
import { readDeduction, useCourse, useDecide, workOf } from "../../course.js";
import { Choices, Form, PointsField, ReasonField } from "../../parts/fields.js";
import { Problem, Waiting } from "../../parts/states.js";
import { UndoButton } from "../../parts/undo-button.js";
import { useFocus } from "../../parts/use-focus.js";

/** Edits a copy of the source, grades it, and only then offers to keep it. */
export function Mend({ student }: { student: StudentView }) {
  const { submission, sources, mend } = student;
  const [files, setFiles] = useState(sources.map((file) => mend?.files.find(({ path }) => path === file.path) ?? file));
  const [path, setPath] = useState(files[0]?.path);
  const [tried, setTried] = useState<Output<"tryMend"> & { files: SourceFile[] }>();
  const { run, isBusy, error } = useWork();
  const { hidesNames } = useCourse();
  const grade = () =>
    run(async () => setTried({ ...(await call("tryMend", { student: workOf(submission), files })), files }));
  return (
    <div class="stack">
      {mend && submission.mend && (
        <div class="card stack">
          <div class="row">
            <p>
              <b>This mend counts, less {counted(mend.deduction, "point")}.</b> {mend.reason}
            </p>
            <UndoButton ids={[mend.id]} text="Undo the mend" />
          </div>
          <Difference lines={submission.mend.diff} />
        </div>
      )}
      <div class="row">
        <p class="quiet">
          You edit a copy. The student's own files are kept.{hidesNames && " Names in the source are not hidden here."}
        </p>
        <button type="button" class="primary" disabled={isBusy} onClick={grade}>
          Grade the copy
        </button>
      </div>
      <Problem text={error} />
      {isBusy && <Waiting>Grading the copy…</Waiting>}
      {tried?.files === files && !isBusy && <Outcome student={student} tried={tried} files={files} />}
      {files.length > 1 && (
        <Choices choices={files.map((file) => [file.path, file.path])} chosen={path} choose={setPath} />
      )}
      {files.map(
        (file) =>
          file.path === path && (
            <Editor
              key={path}
              file={file}
              set={(text) => setFiles(files.map((one) => (one === file ? { ...file, text } : one)))}
            />
          ),
      )}
    </div>
  );
}

function Editor({ file: { path, text }, set }: { file: SourceFile; set(text: string): void }) {
  const { length } = text.split("\n");
  return (
    <div class="editor">
      <pre aria-hidden="true">{Array.from({ length }, (_, at) => at + 1).join("\n")}</pre>
      <textarea
        aria-label={`A copy of ${path}`}
        rows={length + 1}
        wrap="off"
        spellcheck={false}
        autoCapitalize="off"
        value={text}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </div>
  );
}

interface OutcomeProps {
  student: StudentView;
  tried: Output<"tryMend">;
  files: SourceFile[];
}

function Outcome({ student: { submission }, tried: { before, after, outOf, unpassed, diff }, files }: OutcomeProps) {
  const [cost, setCost] = useState("");
  const [reason, setReason] = useState("");
  const { decide, error, isBusy } = useDecide();
  const field = useFocus();
  const changes = (): Change[] => [
    { kind: "mend", student: workOf(submission), files, deduction: readDeduction(cost), reason },
  ];
  return (
    <section class="card stack" aria-label="The copy's grade">
      <p class="score" role="status">
        The copy earns <b>{after}</b> / {outOf}. The original earns {before}.
      </p>
      {unpassed.length > 0 && (
        <ul class="remarks">
          {unpassed.map(({ id, title, message, details = [] }) => (
            <li key={id}>
              <b>{title}.</b> {message}
              {id === "compiles" && <pre class="details">{printable(details.join("\n"))}</pre>}
            </li>
          ))}
        </ul>
      )}
      <Difference lines={diff} />
      <Form name="Keep the mend" error={error} submit={() => decide(changes, "The mended program now counts.")}>
        <PointsField label="Points off" placeholder="0" value={cost} set={setCost} inputRef={field} />
        <ReasonField value={reason} set={setReason} />
        <button type="submit" class="primary" disabled={isBusy}>
          Keep the mend
        </button>
      </Form>
    </section>
  );
}

function Difference({ lines }: { lines: string[] }) {
  const tagOf = (line: string) => (line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span");
  return (
    <pre class="details difference">
      {lines.map((line, at) => {
        const Tag = tagOf(line);
        return <Tag key={at}>{printable(line)}</Tag>;
      })}
    </pre>
  );
}
