import { useState } from "preact/hooks";
import { counted } from "../../../engine/words.js";
import { range } from "../../../statistics/tally.js";
import type { StudentRow } from "../../views/types.js";
import { useCourse } from "../course.js";
import { Figures } from "../parts/figures.js";
import { StatusTag, StudentLink } from "../parts/people.js";
import { linkTo } from "../route.js";
import { sentence } from "./queue/queue.js";

const MOST_FAULTS = 5;
const PAGE_ROWS = 200;

export function ClassScreen() {
  const { view, ordered, byId, nameOf, hidesNames } = useCourse();
  const [search, setSearch] = useState("");
  const [section, setSection] = useState("");
  const sections = [...new Set(view.students.flatMap((student) => student.section ?? []))].sort();
  const inSection = ordered
    .flatMap((id) => byId.get(id) ?? [])
    .filter((one) => section === "" || one.section === section);
  const found = inSection.filter(({ id, lost }) =>
    folded([nameOf(id), hidesNames ? "" : id, ...lost].join(" ")).includes(folded(search.trim())),
  );
  return (
    <div class="page stack">
      <header class="row">
        <h1>The class</h1>
        {sections.length > 0 && (
          <select aria-label="Section" value={section} onChange={(event) => setSection(event.currentTarget.value)}>
            <option value="">All sections</option>
            {sections.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <a class="button primary" href={linkTo("finish")}>
          Gradebook and feedback
        </a>
      </header>
      {view.warnings.length > 0 && (
        <details class="notice">
          <summary>{counted(view.warnings.length, "warning")} from the grading</summary>
          <ul class="remarks">
            {view.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      <div class="halves">
        <Scores students={inSection} />
        <CommonFaults students={inSection} />
      </div>
      <section class="card stack" aria-label="Students">
        <div class="row">
          <h2>{counted(found.length, "student")}</h2>
          <input
            type="search"
            aria-label="Search"
            placeholder="Search by name, id or check"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
        {found.length === 0 ? (
          <p class="quiet">Nobody matches “{search}”. Try part of a name.</p>
        ) : (
          <StudentTable students={found} hasSections={sections.length > 0} />
        )}
      </section>
    </div>
  );
}

function Scores({ students }: { students: readonly StudentRow[] }) {
  const percents = students
    .flatMap(({ status, score, maxScore }) =>
      status === "missing" || score === undefined ? [] : (100 * score) / (maxScore || 1),
    )
    .sort((a, b) => a - b);
  const middle = (percents.length - 1) / 2;
  const median = Math.round(((percents[Math.floor(middle)] ?? 0) + (percents[Math.ceil(middle)] ?? 0)) / 2);
  const bars = range(0, 9).map(
    (tenth) => percents.filter((one) => Math.min(9, Math.floor(one / 10 + 1e-9)) === tenth).length,
  );
  const count = (status: StudentRow["status"]): number => students.filter((one) => one.status === status).length;
  const figures = {
    Median: percents.length > 0 ? `${median}%` : "–",
    Graded: count("graded"),
    "To review": count("needs-review"),
    Missing: count("missing"),
  };
  return (
    <section class="card stack" aria-label="Scores">
      <Figures figures={figures} />
      <ol class="histogram" aria-label="Students by score">
        {bars.map((students, tenth) => (
          <li key={tenth}>
            <span>{students > 0 && students}</span>
            <span class="bar" style={{ height: `${(4.5 * students) / Math.max(1, ...bars)}rem` }} />
            <small>
              <span class="unseen">from </span>
              {10 * tenth}%
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function CommonFaults({ students }: { students: readonly StudentRow[] }) {
  const ids = new Set(students.map(({ id }) => id));
  const faults = useCourse()
    .view.faults.map((group) => ({ ...group, count: group.members.filter(({ id }) => ids.has(id)).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return (
    <section class="card stack" aria-label="Common faults">
      <h2>Common faults</h2>
      {faults.length === 0 && <p class="quiet">Nobody lost a point.</p>}
      <ul class="common">
        {faults.slice(0, MOST_FAULTS).map(({ key, fault, count }) => (
          <li key={key}>
            <a href={linkTo("queue", key)}>{sentence(fault)}</a>
            <progress value={count} max={students.length} aria-hidden="true" />
            <span class="figure">{count}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const ORDERS = {
  Student: () => 0,
  Status: (a: StudentRow, b: StudentRow) => b.status.localeCompare(a.status),
  Score: (a: StudentRow, b: StudentRow) => (a.score ?? -1) - (b.score ?? -1),
};

function StudentTable({ students, hasSections }: { students: readonly StudentRow[]; hasSections: boolean }) {
  const [order, setOrder] = useState<{ by: keyof typeof ORDERS; isReversed: boolean }>({
    by: "Student",
    isReversed: false,
  });
  const [most, setMost] = useState(PAGE_ROWS);
  const sorted = students.toSorted(ORDERS[order.by]);
  if (order.isReversed) sorted.reverse();
  const heading = (by: keyof typeof ORDERS) => (
    <th scope="col" aria-sort={by !== order.by ? undefined : order.isReversed ? "descending" : "ascending"}>
      <button type="button" onClick={() => setOrder({ by, isReversed: by === order.by && !order.isReversed })}>
        {by}
      </button>
    </th>
  );
  return (
    <>
      <table>
        <thead>
          <tr>
            {heading("Student")}
            {hasSections && <th scope="col">Section</th>}
            {heading("Status")}
            {heading("Score")}
            <th scope="col">Lost points on</th>
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, most).map(({ id, section, status, score, maxScore, lost }) => (
            <tr key={id}>
              <th scope="row">
                <StudentLink id={id} />
              </th>
              {hasSections && <td>{section}</td>}
              <td>
                <StatusTag status={status} />
              </td>
              <td class="figure">
                {score ?? "–"} <span class="quiet">/ {maxScore}</span>
              </td>
              <td class="quiet">{lost.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {sorted.length > most && (
        <button type="button" onClick={() => setMost(sorted.length)}>
          Show the other {sorted.length - most}
        </button>
      )}
    </>
  );
}

function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
