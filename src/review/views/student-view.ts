import { handedInSources } from "../../classroom/handed-in-sources.js";
import { commentsIn } from "../../classroom/record/apply-record.js";
import { type ClassState, studentIn } from "../desk/class-state.js";
import { historyItem } from "./history-view.js";
import type { StudentView } from "./types.js";

export function studentView(state: ClassState, id: string): StudentView {
  const { standing, regraded, out } = state;
  const submission = studentIn(state, id);
  const { current } = standing.about(submission);
  const mend = regraded.get(id)?.mend;
  return {
    submission,
    sources: handedInSources(submission, out),
    placements: commentsIn(current, standing).map(({ placement: { id, comment, file, line } }) => ({
      id,
      comment,
      file,
      line,
    })),
    mend: mend && { id: mend.id, reason: mend.reason, files: mend.files, deduction: mend.deduction },
    decisions: current.flatMap((entry) => (entry.kind === "placement" ? [] : historyItem(entry, state))).reverse(),
  };
}
