import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RubricLine } from "../../../classroom/class-results.js";
import type { Change } from "../../desk/changes.js";
import type { ClassView, StudentRow, StudentView } from "../../views/types.js";
import { useCall } from "../api.js";
import { readPoints, toMark, useCourse, useDecide, workOf } from "../course.js";
import { CommentedSource } from "../parts/commented-source.js";
import { Form, PointsField, ReasonField } from "../parts/fields.js";
import { StudentLink } from "../parts/people.js";
import { Await, Empty } from "../parts/states.js";
import { linkTo } from "../route.js";

const KEYS = [
  ["Enter", "save, and go on"],
  ["F", "full marks, and go on"],
  ["N P", "next, previous"],
  ["↓ ↑", "scroll the source"],
  ["C", "comment on a line"],
  ["H", "hide names"],
];
const SCROLL_PIXELS = 120;

export function MarkingScreen({ lineId }: { lineId: string | undefined }) {
  const course = useCourse();
  const lines = course.view.rubric.filter(({ manual }) => manual);
  const isOpen = ({ id }: RubricLine): boolean => toMark(course, id).some(({ marks }) => marks[id] === null);
  const [first] = useState(lines.find(isOpen)?.id);
  const line = lines.find(({ id }) => id === (lineId ?? first)) ?? lines[0];
  if (line !== undefined) return <Marking key={line.id} line={line} lines={lines} nextLine={lines.find(isOpen)} />;
  return (
    <Empty title="This assignment has no lines to mark by hand">
      <p>To mark such things as style, add lines like these to the assignment file, and run “playgrade regrade”.</p>
      <pre class="details">{"manual:\n  style: { title: Code style, points: 10 }"}</pre>
    </Empty>
  );
}

function Marking({
  line,
  lines,
  nextLine,
}: {
  line: RubricLine;
  lines: RubricLine[];
  nextLine: RubricLine | undefined;
}) {
  const course = useCourse();
  const students = toMark(course, line.id);
  const unmarked = students.filter(({ marks }) => marks[line.id] === null);
  // Held by id: another tab's marks must not change whose work is on the screen.
  const [id, setId] = useState(unmarked[0]?.id);
  const at = students.findIndex((student) => student.id === id);
  const current = students[at];
  const goOn = (view: ClassView): void => {
    const open = new Set(view.students.flatMap((student) => (student.marks[line.id] === null ? student.id : [])));
    setId([...students.slice(at), ...students.slice(0, at)].find((student) => open.has(student.id))?.id);
  };
  const step = (by: number): void => setId(students.at((at + by) % students.length)?.id);
  const heading = (
    <>
      <h1>{line.title}</h1>
      {lines.length > 1 && (
        <nav class="choices" aria-label="Lines to mark">
          {lines.map((other) => (
            <a key={other.id} class="button" href={linkTo("marking", other.id)} aria-current={other === line}>
              {other.title}
            </a>
          ))}
        </nav>
      )}
      <label class="standing">
        <span>
          {students.length - unmarked.length} of {students.length} marked
        </span>
        <progress value={students.length - unmarked.length} max={students.length} />
      </label>
    </>
  );
  if (current !== undefined) {
    return (
      <OneStudent key={current.id} row={current} line={line} goOn={goOn} step={step}>
        {heading}
      </OneStudent>
    );
  }
  return (
    <Empty
      title={unmarked.length === 0 ? `“${line.title}” is marked for everybody` : line.title}
      isDone={unmarked.length === 0}
    >
      <div class="row">
        {students.length > 0 && (
          <button type="button" onClick={() => setId((unmarked[0] ?? students[0])?.id)}>
            {unmarked.length === 0 ? "Look over the marks" : `Mark the remaining ${unmarked.length}`}
          </button>
        )}
        {nextLine?.id !== line.id && (
          <a class="button primary" href={nextLine ? linkTo("marking", nextLine.id) : linkTo("finish")}>
            {nextLine ? `Mark “${nextLine.title}”` : "Go on to the gradebook"}
          </a>
        )}
      </div>
      {lines.length > 1 && (
        <p class="students">
          {lines.map(
            (other) =>
              other !== line && (
                <a key={other.id} href={linkTo("marking", other.id)}>
                  {other.title}
                </a>
              ),
          )}
        </p>
      )}
    </Empty>
  );
}

interface OneStudentProps {
  row: StudentRow;
  line: RubricLine;
  goOn(view: ClassView): void;
  step(by: number): void;
  children: ComponentChildren;
}

function OneStudent({ row, line, goOn, step, children }: OneStudentProps) {
  const { view, nameOf, hidesNames, setHidesNames } = useCourse();
  const loaded = useCall("student", { id: row.id }, String(view.version));
  const mark = row.marks[line.id];
  const [points, setPoints] = useState(mark ? String(mark.points) : "");
  const [reason, setReason] = useState(mark?.reason ?? "");
  const { decide, error, isBusy } = useDecide();
  const field = useRef<HTMLInputElement>(null);
  const source = useRef<HTMLElement>(null);
  const toField = (): void => {
    field.current?.focus();
    field.current?.select();
  };
  useLayoutEffect(toField, []);

  // No mark is taken for work that is not on the screen yet.
  const save = async (student: StudentView | undefined, typed: string): Promise<void> => {
    if (student === undefined) return;
    const changes = (): Change[] => [
      {
        kind: "points",
        students: [workOf(student.submission)],
        lines: [{ check: line.id, points: readPoints(typed) }],
        reason,
      },
    ];
    const saved = await decide(changes, `${nameOf(row.id)}: ${typed} of ${line.points}.`);
    if (saved) goOn(saved);
  };
  const shortcuts: Record<string, () => unknown> = {
    f: () => save(loaded.data, String(line.points)),
    n: () => step(1),
    p: () => step(-1),
    h: () => setHidesNames(!hidesNames),
    c: () => source.current?.querySelector<HTMLElement>("button.number")?.focus(),
    arrowdown: () => source.current?.scrollBy(0, SCROLL_PIXELS),
    arrowup: () => source.current?.scrollBy(0, -SCROLL_PIXELS),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const shortcut = event.ctrlKey || event.metaKey || event.altKey ? undefined : shortcuts[key];
    if (shortcut === undefined) return;
    event.preventDefault();
    // A key that is held down must not mark the whole class.
    if (!(event.repeat && key === "f")) shortcut();
  };
  const reasons = new Set(view.students.flatMap(({ marks }) => marks[line.id]?.reason || []));
  return (
    <div class="marking">
      <section
        class="pane stack"
        aria-label="The source"
        ref={source}
        onKeyDown={(event) => event.key === "Escape" && (event.target as Element).matches(".number") && toField()}
      >
        <Await loaded={loaded} what="Fetching the source…">
          {(student) => <CommentedSource student={student} />}
        </Await>
      </section>
      <aside class="pane stack">
        {children}
        <div class="card stack">
          <div class="row">
            <h2>
              <StudentLink id={row.id} />
              {row.team && <span class="quiet"> and partners</span>}
            </h2>
            {mark && <span class="tag pass">Marked</span>}
          </div>
          <Form name={`Mark ${nameOf(row.id)}`} error={error} submit={() => save(loaded.data, points)}>
            <PointsField
              label="Points"
              outOf={line.points}
              value={points}
              set={setPoints}
              inputRef={field}
              onKeyDown={onKeyDown}
            />
            <ReasonField value={reason} set={setReason} list="reasons" placeholder="Optional" />
            <datalist id="reasons">
              {[...reasons].map((text) => (
                <option key={text} value={text} />
              ))}
            </datalist>
            <button type="submit" class="primary" disabled={isBusy || loaded.data === undefined}>
              Save
            </button>
            <button type="button" onClick={() => step(-1)}>
              Previous
            </button>
            <button type="button" onClick={() => step(1)}>
              Next
            </button>
          </Form>
        </div>
        <dl class="keys" aria-label="Keys that work in the points field">
          {KEYS.map(([keys = "", does]) => (
            <div key={keys}>
              <dt>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </aside>
    </div>
  );
}
