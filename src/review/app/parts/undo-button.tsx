import { messageOf } from "../../../engine/errors.js";
import { call } from "../api.js";
import { useCourse } from "../course.js";

/** `what` tells a screen reader which of a list's buttons this is. */
export function UndoButton({ ids, text = "Undo", what }: { ids: string[]; text?: string; what?: string }) {
  const { show, announce } = useCourse();
  const undo = async (): Promise<void> => {
    try {
      show(await call("undo", { ids }));
      announce("Undone.");
    } catch (error) {
      announce(`Not undone. ${messageOf(error)}`);
    }
  };
  return (
    <button type="button" class="plain" onClick={undo} aria-label={what && `${text}: ${what}`}>
      {text}
    </button>
  );
}
