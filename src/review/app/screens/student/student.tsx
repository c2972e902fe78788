import { useState } from "preact/hooks";
import type { StudentView } from "../../../views/types.js";
import { useCall } from "../../api.js";
import { useCourse } from "../../course.js";
import { CommentedSource } from "../../parts/commented-source.js";
import { Choices } from "../../parts/fields.js";
import { StatusTag, StudentLinks } from "../../parts/people.js";
import { Await } from "../../parts/states.js";
import { Terminal } from "../../parts/terminal.js";
import { linkTo } from "../../route.js";
import { Mend } from "./mend.js";
import { Verdicts } from "./verdicts.js";
import { WholeScore } from "./whole-score.js";

const TABS = [
  ["Source", "source"],
  ["Play it", "play"],
  ["Mend and regrade", "mend"],
] as const;

export function StudentScreen({ id, tab }: { id: string; tab: string | undefined }) {
  const student = useCall("student", { id }, String(useCourse().view.version));
  return (
    <Await loaded={student} what="Fetching the student's work…">
      {(data) => <Student student={data} firstTab={tab === "mend" ? tab : "source"} />}
    </Await>
  );
}

function Student({ student, firstTab }: { student: StudentView; firstTab: string }) {
  const { submission, sources } = student;
  const [{ tab, game }, setPane] = useState<{ tab: string; game?: string }>({ tab: firstTab });
  return (
    <div class="student-screen">
      <Heading student={student} />
      <section class="pane stack" aria-label="Verdicts">
        <WholeScore student={student} />
        <Verdicts submission={submission} play={(check) => setPane({ tab: "play", game: check })} />
      </section>
      <section class="pane stack" aria-label="The program">
        {sources.length > 0 && (
          <div class="row">
            <Choices choices={TABS} chosen={tab} choose={(chosen) => setPane({ tab: chosen })} />
            {tab === "source" && <span class="quiet">Choose a line's number to comment on it.</span>}
          </div>
        )}
        {(tab === "source" || sources.length === 0) && <CommentedSource student={student} />}
        {tab === "play" && <Terminal key={game} submission={submission} from={game} />}
        {/* It stays, hidden, so that a look at another tab loses no edit. */}
        {sources.length > 0 && (
          <div hidden={tab !== "mend"}>
            <Mend key={`${submission.hash} ${student.mend?.id}`} student={student} />
          </div>
        )}
      </section>
    </div>
  );
}

function Heading({ student: { submission } }: { student: StudentView }) {
  const { nameOf, hidesNames, ordered, byId } = useCourse();
  const { id, name, section, submittedAt, team, status, maxScore } = submission;
  const facts = [
    !hidesNames && id !== name && id,
    section,
    submittedAt && `handed in ${submittedAt.replace("T", " ").slice(0, 16)}`,
  ];
  const neighbour = (step: number, text: string) => {
    const other = ordered[ordered.indexOf(id) + step];
    return (
      other !== undefined && (
        <a class="button" href={linkTo("student", other)}>
          {text}
        </a>
      )
    );
  };
  return (
    <header class="row">
      <div>
        <h1>
          <bdi>{nameOf(id)}</bdi>
        </h1>
        <div class="quiet">
          {facts.filter(Boolean).join(" · ")}{" "}
          {team && (
            <>
              with <StudentLinks ids={team.filter((other) => other !== id)} />
            </>
          )}
        </div>
      </div>
      <StatusTag status={status} />
      <p class="score">
        <b>{byId.get(id)?.score === undefined ? "–" : submission.score}</b> / {maxScore}
      </p>
      <a class="button" href={`feedback?id=${encodeURIComponent(id)}`} target="_blank" rel="noreferrer">
        Feedback page
      </a>
      {neighbour(-1, "Previous")}
      {neighbour(1, "Next")}
    </header>
  );
}
