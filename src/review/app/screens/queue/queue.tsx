import type { ComponentChildren } from "preact";
import { counted } from "../../../../engine/words.js";
import type { QuestionGroup } from "../../../views/types.js";
import { useCourse } from "../../course.js";
import { Empty } from "../../parts/states.js";
import { linkTo } from "../../route.js";
import { Fault } from "./fault.js";
import { Pairings } from "./pairings.js";
import { Question } from "./question.js";

const WORDS = "words";

export function QueueScreen({ chosen }: { chosen: string | undefined }) {
  const { questions, faults, pairings } = useCourse().view;
  const unread = pairings.filter(({ ruling }) => ruling === undefined).length;
  const keys = [...questions, ...faults].map(({ key }) => key);
  // A settled question leaves the list, and the next thing to do takes its place.
  const next = questions[0]?.key ?? (unread > 0 ? WORDS : undefined);
  const current = chosen === WORDS || keys.includes(chosen ?? "") ? chosen : next;
  const question = questions.find(({ key }) => key === current);
  const fault = faults.find(({ key }) => key === current);
  const item = (key: string, title: string, detail: string, tag: ComponentChildren) => (
    <li key={key}>
      <a href={linkTo("queue", key)} aria-current={key === current}>
        <span>
          <b>{title}</b>
          <small>{detail}</small>
        </span>
        {tag}
      </a>
    </li>
  );
  return (
    <div class="split">
      <nav class="list" aria-label="The queue">
        <h1 class="unseen">Queue</h1>
        <h2>Open questions</h2>
        {questions.length === 0 && <p class="quiet">None.</p>}
        <ul>
          {questions.map((one) =>
            item(one.key, titleOf(one), one.members[0]?.message ?? "", <Count of={one.members} tone="review" />),
          )}
        </ul>
        {pairings.length > 0 && (
          <>
            <h2>Own words</h2>
            <ul>
              {item(
                WORDS,
                "What their words were taken to mean",
                unread > 0 ? `${counted(unread, "wording")} to look over` : "All looked over",
                unread === 0 && <span class="tag pass">Done</span>,
              )}
            </ul>
          </>
        )}
        <h2>Faults, the costliest first</h2>
        {faults.length === 0 && <p class="quiet">Nobody lost a point.</p>}
        <ul>
          {faults.map(({ key, fault, line, members, ruling }) =>
            item(
              key,
              sentence(fault),
              line.title,
              ruling ? (
                <span class="tag pass">{ruling.points >= line.points ? "Waived" : "Reweighed"}</span>
              ) : (
                <Count of={members} tone="skipped" />
              ),
            ),
          )}
        </ul>
      </nav>
      <div class="detail" key={current}>
        {question && <Question group={question} title={titleOf(question)} />}
        {fault && <Fault group={fault} title={sentence(fault.fault)} />}
        {current === WORDS && <Pairings />}
        {current === undefined && <AllSettled />}
      </div>
    </div>
  );
}

function AllSettled() {
  const { students, faults } = useCourse().view;
  const hasMarking = students.some(({ marks }) => Object.values(marks).includes(null));
  return (
    <Empty title="No open questions" isDone>
      {faults.length > 0 && <p>You can still waive or reweigh any of the faults in the list.</p>}
      <a class="button primary" href={linkTo(hasMarking ? "marking" : "finish")}>
        {hasMarking ? "Go on to marking" : "Go on to the gradebook"}
      </a>
    </Empty>
  );
}

function Count({ of, tone }: { of: readonly unknown[]; tone: string }) {
  return (
    <span class={`tag ${tone}`}>
      {of.length}
      <span class="unseen"> {of.length === 1 ? "student" : "students"}</span>
    </span>
  );
}

function titleOf({ lines }: QuestionGroup): string {
  return lines.length > 1 ? `${lines.length} rubric lines` : (lines[0]?.title ?? "");
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
