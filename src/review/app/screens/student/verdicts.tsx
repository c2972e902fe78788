import { useState } from "preact/hooks";
import type { ClassSubmission } from "../../../../classroom/class-results.js";
import { counted } from "../../../../engine/words.js";
import type { CheckResult, CheckStatus } from "../../../../grading/results.js";
import { Evidence } from "../../parts/evidence.js";
import { useMask } from "../../parts/use-mask.js";
import { PointsForm } from "./points-form.js";

const SYMBOLS: Record<CheckStatus, string> = { pass: "✓", fail: "✗", review: "?", skipped: "–" };

interface VerdictsProps {
  submission: ClassSubmission;
  play(check: string): void;
}

/** What needs a look comes first, and is open. */
export function Verdicts({ submission, play }: VerdictsProps) {
  const rank = ({ status, override }: CheckResult): number => (override ? 0 : ["skipped", "pass"].indexOf(status) + 1);
  const checks = submission.checks.toSorted((a, b) => rank(a) - rank(b));
  if (checks.length === 0) return null;
  return (
    <div class="card verdicts">
      {checks.map((check) => (
        <Verdict key={check.id} submission={submission} check={check} play={play} />
      ))}
    </div>
  );
}

function Verdict({ submission, check, play }: VerdictsProps & { check: CheckResult }) {
  const { id, title, status, score, maxScore, message, override, causedBy, evidence, manual } = check;
  const [isEditing, setEditing] = useState(false);
  const mask = useMask(submission.id);
  return (
    <details open={status === "fail" || status === "review"}>
      <summary>
        <span class={`symbol ${manual && override ? "pass" : status}`} role="img" aria-label={status}>
          {SYMBOLS[manual && override ? "pass" : status]}
        </span>
        <span>{title}</span>
        <span class="figure">
          {status === "review" ? "?" : score} / {maxScore}
        </span>
      </summary>
      <div class="stack">
        {override && (
          <p class="notice">
            You gave {counted(override.points, "point")}. {override.reason}
          </p>
        )}
        {!(manual && override) && <p>{mask(message)}</p>}
        {causedBy && <p class="quiet">This follows from “{causedBy}”, and costs nothing more.</p>}
        <Evidence student={submission.id} check={check} />
        {isEditing ? (
          <PointsForm
            submission={submission}
            check={id}
            label="Points"
            outOf={maxScore}
            close={() => setEditing(false)}
          />
        ) : (
          <div class="row">
            <button type="button" aria-label={`Give points: ${title}`} onClick={() => setEditing(true)}>
              Give points
            </button>
            {evidence && (
              <button type="button" onClick={() => play(id)}>
                Play this game
              </button>
            )}
          </div>
        )}
      </div>
    </details>
  );
}
