import { toMark, useCourse } from "../course.js";
import { linkTo } from "../route.js";

export function TopBar({ screen }: { screen: string }) {
  const course = useCourse();
  const { view, hidesNames, setHidesNames } = course;
  const unmarked = view.rubric.flatMap(({ id, manual }) =>
    manual ? toMark(course, id).filter(({ marks }) => marks[id] === null) : [],
  );
  const tabs = [
    ["queue", "Queue", view.questions.length],
    ["marking", "Marking", unmarked.length],
    ["class", "Class", 0],
    ["copies", "Copies", 0],
    ["decisions", "Decisions", 0],
    ["finish", "Finish", 0],
  ] as const;
  const settled = view.students.filter(({ status }) => status !== "needs-review").length;
  return (
    <header class="top">
      <p class="brand">{view.title}</p>
      <nav aria-label="Screens">
        {tabs.map(([name, text, open]) => (
          <a key={name} href={linkTo(name)} aria-current={name === (screen === "student" ? "class" : screen) && "page"}>
            {text}
            {open > 0 && (
              <span class="count">
                {open}
                <span class="unseen"> open</span>
              </span>
            )}
          </a>
        ))}
      </nav>
      <label class="standing">
        <span>
          {settled} of {view.students.length} settled
        </span>
        <progress value={settled} max={view.students.length} />
      </label>
      <label class="switch">
        <input
          type="checkbox"
          role="switch"
          aria-checked={hidesNames}
          checked={hidesNames}
          onChange={(event) => setHidesNames(event.currentTarget.checked)}
        />
        Hide names
      </label>
    </header>
  );
}
