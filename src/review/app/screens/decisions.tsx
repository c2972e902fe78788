import { useState } from "preact/hooks";
import type { HistoryItem } from "../../views/types.js";
import { useCall } from "../api.js";
import { useCourse } from "../course.js";
import { Comment } from "../parts/comments.js";
import { StudentLinks } from "../parts/people.js";
import { Await, Empty } from "../parts/states.js";
import { UndoButton } from "../parts/undo-button.js";
import { linkTo } from "../route.js";

const PAGE_ROWS = 100;
const CLOCK = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

export function DecisionsScreen() {
  const { view } = useCourse();
  const history = useCall("history", {}, String(view.version));
  if (view.seen === 0) {
    return (
      <Empty title="No decisions yet">
        <p>All that you decide is listed here, and can be undone.</p>
        <a class="button primary" href={linkTo("queue")}>
          Start with the queue
        </a>
      </Empty>
    );
  }
  return (
    <div class="page stack">
      <h1>Decisions</h1>
      {view.comments.length > 0 && (
        <section class="card stack" aria-label="Your comments">
          <h2>Your comments</h2>
          {view.comments.map((listed) => (
            <Comment key={listed.comment} listed={listed} />
          ))}
        </section>
      )}
      <Await loaded={history} what="Fetching the decisions…">
        {(items) => <History items={items} />}
      </Await>
    </div>
  );
}

function History({ items }: { items: readonly HistoryItem[] }) {
  const [most, setMost] = useState(PAGE_ROWS);
  return (
    <section class="card stack" aria-label="Every decision, the latest first">
      <table>
        <thead>
          <tr>
            <th scope="col">When</th>
            <th scope="col">Decision</th>
            <th scope="col">For</th>
            <th scope="col">
              <span class="unseen">Undo</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {items.slice(0, most).map(({ id, at, what, reason, students, isUndone }) => (
            <tr key={id}>
              <td class="figure quiet">{Number.isNaN(Date.parse(at)) ? at : CLOCK.format(new Date(at))}</td>
              <td>
                {isUndone ? <s>{what}</s> : what}
                <small class="quiet">{reason}</small>
              </td>
              <td>{students.length > 0 ? <StudentLinks ids={students} /> : "The class"}</td>
              <td>{isUndone ? <span class="tag skipped">Undone</span> : <UndoButton ids={[id]} what={what} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {items.length > most && (
        <button type="button" onClick={() => setMost(items.length)}>
          Show the other {items.length - most}
        </button>
      )}
    </section>
  );
}
