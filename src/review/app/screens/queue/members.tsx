import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Member, StudentView } from "../../../views/types.js";
import { useCall } from "../../api.js";
import { useCourse } from "../../course.js";
import { CommentedSource } from "../../parts/commented-source.js";
import { Evidence } from "../../parts/evidence.js";
import { Choices } from "../../parts/fields.js";
import { StudentLink } from "../../parts/people.js";
import { Await } from "../../parts/states.js";
import { Terminal } from "../../parts/terminal.js";
import { useMask } from "../../parts/use-mask.js";
import { linkTo } from "../../route.js";

interface MembersProps<One extends Member> {
  members: readonly One[];
  check: string;
  before?(member: One): ComponentChildren;
  after?(member: One): ComponentChildren;
}

/** The students of a group, and the evidence of the one who is chosen. */
export function Members<One extends Member>({ members, check, before, after }: MembersProps<One>) {
  const { view, nameOf } = useCourse();
  const [chosen, choose] = useState<string>();
  const id = (members.find((member) => member.id === chosen) ?? members[0])?.id ?? "";
  const student = useCall("student", { id }, String(view.version));
  return (
    <>
      <ul class="members card" aria-label="Students">
        {members.map((member) => (
          <li key={member.id} class={member.id === id ? "chosen" : undefined}>
            {before?.(member)}
            <button type="button" aria-pressed={member.id === id} onClick={() => choose(member.id)}>
              <bdi>{nameOf(member.id)}</bdi>
              <Message member={member} />
            </button>
            {after?.(member)}
          </li>
        ))}
      </ul>
      <Await loaded={student} what="Fetching the evidence…">
        {(data) => <StudentEvidence key={id} student={data} checkId={check} />}
      </Await>
    </>
  );
}

function Message({ member }: { member: Member }) {
  return <span>{useMask(member.id)(member.message)}</span>;
}

function StudentEvidence({ student, checkId }: { student: StudentView; checkId: string }) {
  const { submission } = student;
  const [mode, setMode] = useState("evidence");
  const check = submission.checks.find(({ id }) => id === checkId);
  const modes = [
    ["Evidence", "evidence"],
    ["Play it", "play"],
  ] as const;
  return (
    <section aria-label="Evidence" class="stack">
      <div class="row">
        <h3>
          <StudentLink id={submission.id} />
        </h3>
        {student.sources.length > 0 && (
          <>
            <Choices choices={modes} chosen={mode} choose={setMode} />
            <a class="button" href={linkTo("student", submission.id, "mend")}>
              Mend and regrade
            </a>
          </>
        )}
      </div>
      {mode === "play" ? (
        <Terminal submission={submission} from={check?.evidence && check.id} />
      ) : (
        <>
          {check && <Evidence student={submission.id} check={check} />}
          <CommentedSource student={student} />
        </>
      )}
    </section>
  );
}
