import { useLayoutEffect, useRef } from "preact/hooks";
import { printable } from "../../../files/printable.js";
import type { CheckResult } from "../../../grading/results.js";
import { useMask } from "./use-mask.js";

/** What the grader saw: a check's details, and its game beside the solution's. */
export function Evidence({ student, check: { details = [], evidence } }: { student: string; check: CheckResult }) {
  const mask = useMask(student);
  return (
    <>
      {details.length > 0 && <pre class="details">{printable(mask(details.join("\n")))}</pre>}
      {evidence && (
        <div class="sides">
          <Transcript title="The student's program" lines={evidence.lines.map(mask)} marked={evidence.marked} />
          {evidence.expected && <Transcript title="The solution" {...evidence.expected} />}
        </div>
      )}
    </>
  );
}

function Transcript({ title, lines, marked }: { title: string; lines: string[]; marked: number }) {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const mark = box.current?.querySelector("mark");
    if (box.current && mark) box.current.scrollTop = mark.offsetTop - box.current.clientHeight / 2;
  }, [lines.join("\n"), marked]);
  return (
    <figure class="transcript">
      <figcaption>{title}</figcaption>
      <pre ref={box}>
        {lines.map((line, at) => (at === marked ? <mark key={at}>{printable(line)}</mark> : `${printable(line)}\n`))}
      </pre>
    </figure>
  );
}
