import { useState } from "preact/hooks";
import type { GradeChange } from "../../../classroom/gradebook/export-summary.js";
import { counted } from "../../../engine/words.js";
import { call, type Input, type Output, useCall, useWork } from "../api.js";
import { readPoints, useCourse } from "../course.js";
import { Form, PointsField, TextField } from "../parts/fields.js";
import { Figures } from "../parts/figures.js";
import { Await, Problem } from "../parts/states.js";
import { linkTo } from "../route.js";

type Request = Input<"previewGradebook">;

const SYSTEMS = { d2l: "D2L", canvas: "Canvas", moodle: "Moodle", blackboard: "Blackboard" };

export function FinishScreen() {
  const { students, questions } = useCourse().view;
  const open = students.filter(({ status }) => status === "needs-review").length;
  return (
    <div class="page narrow stack">
      <h1>Finish</h1>
      {open > 0 && (
        <p class="notice">
          {counted(open, "student")} still to review will get no grade in the gradebook, and provisional feedback.{" "}
          <a href={linkTo(questions.length > 0 ? "queue" : "marking")}>Settle the rest</a>
        </p>
      )}
      <Gradebook />
      <Feedback />
    </div>
  );
}

function Gradebook() {
  const [request, setRequest] = useState<Request>();
  const [to, setTo] = useState("");
  const [column, setColumn] = useState("");
  const [points, setPoints] = useState("");
  const { run, error } = useWork();
  const ask = (upload: () => Promise<Request["upload"]>, lms = to) =>
    run(async () => {
      setRequest({
        upload: await upload(),
        to: (lms || undefined) as Request["to"],
        column: column.trim() || undefined,
        points: readPoints(points, 0) || undefined,
      });
    });
  const choose = (file: File | undefined): void => {
    if (file !== undefined) void ask(async () => ({ name: file.name, base64: await base64Of(file) }));
  };
  return (
    <section class="card stack" aria-label="The gradebook">
      <h2>The gradebook</h2>
      <label class="field">
        <span>Export the gradebook from your LMS, and choose that file. For Moodle, it is the grading worksheet.</span>
        <input type="file" onChange={(event) => choose(event.currentTarget.files?.[0])} />
      </label>
      <Problem text={error} />
      {request && (
        <>
          <Form name="Gradebook settings" error={undefined} submit={() => ask(async () => request.upload)}>
            <label class="field">
              <span>LMS</span>
              <select
                value={to}
                onChange={({ currentTarget: { value } }) => {
                  setTo(value);
                  void ask(async () => request.upload, value);
                }}
              >
                <option value="">Find it for me</option>
                {Object.entries(SYSTEMS).map(([lms, name]) => (
                  <option key={lms} value={lms}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <TextField
              label="Column"
              placeholder="Leave empty to have it found for you"
              value={column}
              set={setColumn}
            />
            <PointsField label="Out of" placeholder="Auto" value={points} set={setPoints} />
            <button type="submit">Update the summary</button>
          </Form>
          <Preview request={request} />
        </>
      )}
    </section>
  );
}

function Preview({ request }: { request: Request }) {
  const { view, announce } = useCourse();
  const summary = useCall("previewGradebook", request, String(view.version));
  const { run, error, isBusy } = useWork();
  const write = () =>
    run(async () => {
      const { name, base64 } = await call("writeGradebook", request);
      download(name, new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      announce(`Downloaded ${name}. Import it into your LMS.`);
    });
  return (
    <Await loaded={summary} what="Matching students to rows…">
      {(data) => (
        <>
          <Summary summary={data} />
          <div class="row">
            <button type="button" class="primary" disabled={isBusy} onClick={write}>
              Download the file to import
            </button>
          </div>
          <Problem text={error} />
        </>
      )}
    </Await>
  );
}

function Summary({ summary }: { summary: Output<"previewGradebook"> }) {
  const { to, heading, points, filled, same, changed, lowered, left, unplaced } = summary;
  const figures = {
    "Empty cells filled": filled,
    "Grades changed": changed.length,
    "Already right": same,
    "Left as they are": left.length,
  };
  const changeText = ({ name, from, to: now }: GradeChange): string => `${name}: ${from} → ${now}`;
  return (
    <section class="stack made" aria-label="Summary">
      <p>
        {SYSTEMS[to]}, in the column <b>{heading}</b>, out of {points}.
      </p>
      <Figures figures={figures} />
      <Lines title="Grades that go down" lines={lowered.map(changeText)} />
      <Lines title="Not filled in" lines={[...unplaced, ...left].map(({ message }) => message)} />
    </section>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <details class="notice" open={lines.length <= 8}>
      <summary>
        {title} ({lines.length})
      </summary>
      <ul class="remarks">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

function Feedback() {
  const { run, error, isBusy } = useWork();
  const fetchZip = () =>
    run(async () => {
      const response = await fetch("feedback.zip");
      if (!response.ok) throw new Error((await response.json()).error);
      download("feedback.zip", await response.blob());
    });
  return (
    <section class="card stack" aria-label="Feedback">
      <div class="row">
        <div>
          <h2>Feedback</h2>
          <p class="quiet">A page for each student, with your reasons and comments.</p>
        </div>
        <button type="button" disabled={isBusy} onClick={fetchZip}>
          Download feedback.zip
        </button>
      </div>
      <Problem text={error} />
    </section>
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

function download(name: string, content: Blob): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}
