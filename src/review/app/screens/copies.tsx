import { counted } from "../../../engine/words.js";
import type { SimilarPair } from "../../../similarity/compare-class.js";
import { useCall } from "../api.js";
import { useCourse } from "../course.js";
import { Listing } from "../parts/listing.js";
import { StudentLink } from "../parts/people.js";
import { Await, Empty } from "../parts/states.js";
import { linkTo } from "../route.js";

/** Independent programs seldom come this close. */
const SUSPICIOUS = 0.7;

export function CopiesScreen({ a, b }: { a: string | undefined; b: string | undefined }) {
  const { view, nameOf } = useCourse();
  const copies = useCall("copies", {}, String(view.version));
  return (
    <Await loaded={copies} what="Comparing every program with every other…">
      {({ programs, pairs, warnings }) => {
        const current = pairs.find((pair) => pair.a === a && pair.b === b) ?? pairs[0];
        if (current === undefined) {
          return (
            <Empty title="No two programs are alike" isDone>
              <p>
                {counted(programs, "program")} compared. Starter files and code that most of the class has do not count.
              </p>
            </Empty>
          );
        }
        return (
          <div class="split">
            <nav class="list" aria-label="Pairs, the most alike first">
              <h1 class="unseen">Copies</h1>
              <h2>The most alike of {counted(programs, "program")}</h2>
              {warnings.map((warning) => (
                <p key={warning} class="notice">
                  {warning}
                </p>
              ))}
              <ul>
                {pairs.map((pair) => (
                  <li key={`${pair.a}/${pair.b}`}>
                    <a href={linkTo("copies", pair.a, pair.b)} aria-current={pair === current}>
                      <span>
                        <bdi>{nameOf(pair.a)}</bdi> <bdi>{nameOf(pair.b)}</bdi>
                      </span>
                      <span class={pair.similarity >= SUSPICIOUS ? "tag fail" : "tag skipped"}>{percentOf(pair)}</span>
                    </a>
                  </li>
                ))}
              </ul>
            </nav>
            <Pair key={`${current.a}/${current.b}`} pair={current} />
          </div>
        );
      }}
    </Await>
  );
}

function Pair({ pair }: { pair: SimilarPair }) {
  const { a, b } = pair;
  const sides = useCall("pair", { a, b }, String(useCourse().view.version));
  return (
    <div class="detail pair">
      <header>
        <h2>{percentOf(pair)} alike</h2>
        <p class="quiet">
          The marked lines match, apart from names, text, comments and layout. This changes no score, and no student
          sees it. Judge for yourself: short programs can be alike by chance.
        </p>
      </header>
      <Await loaded={sides} what="Fetching the two programs…">
        {(both) => (
          <div class="both">
            {[a, b].map((id, side) => (
              <section key={id} class="stack">
                <h3>
                  <StudentLink id={id} />
                </h3>
                {both[side]?.map((file) => (
                  <Listing key={file.path} student={id} file={file} marked={file.matching} />
                ))}
              </section>
            ))}
          </div>
        )}
      </Await>
    </div>
  );
}

function percentOf({ similarity }: SimilarPair): string {
  return `${Math.round(100 * similarity)}%`;
}
