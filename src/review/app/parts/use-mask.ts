import { useMemo } from "preact/hooks";
import { useCourse } from "../course.js";

/** While names are hidden, blots a student's name and id, and their partners', out of their own text. */
export function useMask(id: string): (text: string) => string {
  const { byId, hidesNames } = useCourse();
  const words = (byId.get(id)?.team ?? [id]).flatMap((member) =>
    `${member} ${byId.get(member)?.name ?? ""}`.match(/[\p{L}\p{N}]{2,}/gu),
  );
  const names = hidesNames ? words.filter(Boolean).join("|") : "";
  return useMemo(() => {
    const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names})+(?![\\p{L}\\p{N}])`, "giu");
    return (text) => (names === "" ? text : text.replace(pattern, "▒▒▒"));
  }, [names]);
}
