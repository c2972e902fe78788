import type { StudentRow } from "../../views/types.js";
import { useCourse } from "../course.js";
import { linkTo } from "../route.js";

export function StudentLink({ id }: { id: string }) {
  const { nameOf } = useCourse();
  return (
    <a class="student" href={linkTo("student", id)}>
      <bdi>{nameOf(id)}</bdi>
    </a>
  );
}

const MOST_UNFOLDED = 3;

export function StudentLinks({ ids }: { ids: readonly string[] }) {
  const links = (
    <span class="students">
      {ids.map((id) => (
        <StudentLink key={id} id={id} />
      ))}
    </span>
  );
  if (ids.length <= MOST_UNFOLDED) return links;
  return (
    <details>
      <summary>{ids.length} students</summary>
      {links}
    </details>
  );
}

const STATUSES = {
  graded: ["pass", "Graded"],
  "needs-review": ["review", "To review"],
  missing: ["skipped", "Missing"],
} as const;

export function StatusTag({ status }: Pick<StudentRow, "status">) {
  const [tone, text] = STATUSES[status];
  return <span class={`tag ${tone}`}>{text}</span>;
}
