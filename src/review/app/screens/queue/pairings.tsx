import { useState } from "preact/hooks";
import { counted } from "../../../../engine/words.js";
import { groupBy } from "../../../../statistics/tally.js";
import type { Change } from "../../../desk/changes.js";
import type { PairingGroup } from "../../../views/types.js";
import { useCourse, useDecide } from "../../course.js";
import { Form, ReasonField } from "../../parts/fields.js";
import { StudentLinks } from "../../parts/people.js";
import { Problem } from "../../parts/states.js";
import { UndoButton } from "../../parts/undo-button.js";
import { useFocus } from "../../parts/use-focus.js";

export function Pairings() {
  const { pairings } = useCourse().view;
  const open = pairings.filter(({ ruling }) => ruling === undefined);
  const [rejecting, setRejecting] = useState<string>();
  // A rejection takes a while to regrade, and approving everything meanwhile would overturn it.
  const canApproveAll = open.length > 0 && !open.some(({ key }) => key === rejecting);
  return (
    <>
      <header class="row">
        <div>
          <p class="kicker">Own words</p>
          <h2>Do these mean what the solution says?</h2>
          <p class="quiet">
            Each comes at the same moments as a line of the solution's, and earns its points unless you reject it.
          </p>
        </div>
        {canApproveAll && <Approve key={open.length} pairings={open} text={`Approve all ${open.length}`} isPrimary />}
      </header>
      {[...groupBy(pairings, ({ means }) => means)].map(([means, wordings]) => (
        <section key={means} class="card meaning">
          <h3>
            <span class="quiet">Taken to mean</span> <samp>{means}</samp>
          </h3>
          <ul>
            {wordings.map((pairing) => (
              <Wording
                key={`${pairing.key} ${pairing.ruling?.id}`}
                pairing={pairing}
                isRejecting={pairing.key === rejecting && !pairing.ruling}
                setRejecting={(is) => setRejecting(is ? pairing.key : undefined)}
              />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

interface WordingProps {
  pairing: PairingGroup;
  isRejecting: boolean;
  setRejecting(isRejecting: boolean): void;
}

function Wording({ pairing, isRejecting, setRejecting }: WordingProps) {
  const { said, students, isRare, alsoMeans, ruling } = pairing;
  return (
    <li>
      <p>
        <samp>{said}</samp> {isRare && <span class="tag review">rare</span>}
        {alsoMeans.map((other) => (
          <small key={other} class="fail">
            Also taken to mean “{other}”
          </small>
        ))}
      </p>
      <StudentLinks ids={students} />
      <div class="row">
        {ruling ? (
          <>
            {ruling.verdict === "approved" ? (
              <span class="tag pass">Approved</span>
            ) : (
              <span class="tag fail">Rejected</span>
            )}
            <UndoButton ids={[ruling.id]} what={said} />
          </>
        ) : (
          <>
            {!isRejecting && <Approve pairings={[pairing]} text="Approve" what={said} />}
            <button type="button" aria-label={`Reject: ${said}`} onClick={() => setRejecting(true)}>
              Reject
            </button>
          </>
        )}
      </div>
      {isRejecting && <Reject pairing={pairing} close={() => setRejecting(false)} />}
    </li>
  );
}

interface ApproveProps {
  pairings: readonly PairingGroup[];
  text: string;
  what?: string;
  isPrimary?: boolean;
}

function Approve({ pairings, text, what, isPrimary }: ApproveProps) {
  const { decide, error, isBusy } = useDecide();
  const changes = (): Change[] =>
    pairings.map(({ said, means }) => ({ kind: "pairing", said, means, verdict: "approved", reason: "" }));
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "primary" : undefined}
        aria-label={what && `${text}: ${what}`}
        disabled={isBusy}
        onClick={() => decide(changes, `Approved ${counted(pairings.length, "wording")}.`)}
      >
        {text}
      </button>
      <Problem text={error} />
    </>
  );
}

function Reject({ pairing: { said, means, students }, close }: { pairing: PairingGroup; close(): void }) {
  const [reason, setReason] = useState("");
  const { decide, error, isBusy } = useDecide();
  const field = useFocus();
  const changes = (): Change[] => [{ kind: "pairing", said, means, verdict: "rejected", reason }];
  return (
    <Form name="Reject the wording" error={error} submit={() => decide(changes, "Rejected.")} cancel={close}>
      <ReasonField value={reason} set={setReason} inputRef={field} />
      <button type="submit" class="primary" disabled={isBusy}>
        Reject, and regrade {counted(students.length, "student")}
      </button>
    </Form>
  );
}
