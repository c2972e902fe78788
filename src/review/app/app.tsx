import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { printable } from "../../files/printable.js";
import type { ClassView, StudentRow } from "../views/types.js";
import { type Course, CourseContext } from "./course.js";
import { Problem, Waiting } from "./parts/states.js";
import { type Message, Toast } from "./parts/toast.js";
import { TopBar } from "./parts/top-bar.js";
import { useRoute } from "./route.js";
import { ClassScreen } from "./screens/class.js";
import { CopiesScreen } from "./screens/copies.js";
import { DecisionsScreen } from "./screens/decisions.js";
import { FinishScreen } from "./screens/finish.js";
import { MarkingScreen } from "./screens/marking.js";
import { QueueScreen } from "./screens/queue/queue.js";
import { StudentScreen } from "./screens/student/student.js";
import { useLiveClass } from "./use-live-class.js";

export function App() {
  const { view, error, show } = useLiveClass();
  if (view !== undefined) return <OpenClass view={view} error={error} show={show} />;
  return <main class="page">{error ? <Problem text={error} /> : <Waiting>Opening the class…</Waiting>}</main>;
}

function OpenClass({ view, error, show }: { view: ClassView; error: string | undefined; show: Course["show"] }) {
  const [screen = "", ...rest] = useRoute();
  const [hidesNames, setHidesNames] = useState(sessionStorage.getItem("hidesNames") === "true");
  const [message, setMessage] = useState<Message>();
  const main = useRef<HTMLElement>(null);
  useEffect(() => sessionStorage.setItem("hidesNames", String(hidesNames)), [hidesNames]);
  useEffect(() => {
    document.title = `${view.title} · playgrade`;
    // A screen reader is told of the new screen, unless that has already put the cursor in a field.
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [screen]);

  const course = useMemo((): Course => {
    const byId = new Map(view.students.map((student) => [student.id, student]));
    const ordered = view.students.toSorted(hidesNames ? byFiles : byName).map(({ id }) => id);
    const numbers = new Map(ordered.map((id, at) => [id, at + 1]));
    const nameOf = (id: string): string =>
      hidesNames ? `Student ${numbers.get(id) ?? "?"}` : printable(byId.get(id)?.name ?? id);
    const announce: Course["announce"] = (text, undoes) => setMessage({ text, undoes });
    return { view, byId, ordered, nameOf, hidesNames, setHidesNames, show, announce };
  }, [view, hidesNames]);

  const { regrading } = view;
  return (
    <CourseContext.Provider value={course}>
      <TopBar screen={screen || "queue"} />
      <div class="banners">
        <Problem text={error ?? view.trouble} />
        {regrading && (
          <Waiting>
            Grading again: {regrading.done} of {regrading.total} done. You can carry on meanwhile.
          </Waiting>
        )}
      </div>
      <main ref={main} tabIndex={-1}>
        <Screen screen={screen} rest={rest} />
      </main>
      <Toast message={message} dismiss={() => setMessage(undefined)} />
    </CourseContext.Provider>
  );
}

function Screen({ screen, rest: [first, second] }: { screen: string; rest: string[] }) {
  if (screen === "marking") return <MarkingScreen lineId={first} />;
  if (screen === "class") return <ClassScreen />;
  if (screen === "student" && first !== undefined) return <StudentScreen key={first} id={first} tab={second} />;
  if (screen === "copies") return <CopiesScreen a={first} b={second} />;
  if (screen === "decisions") return <DecisionsScreen />;
  if (screen === "finish") return <FinishScreen />;
  return <QueueScreen chosen={first} />;
}

const collator = new Intl.Collator(undefined, { numeric: true });

function byName(a: StudentRow, b: StudentRow): number {
  return collator.compare(a.name, b.name);
}

/** A fixed order that has nothing to do with names. */
function byFiles(a: StudentRow, b: StudentRow): number {
  return collator.compare(a.hash ?? "z", b.hash ?? "z");
}
