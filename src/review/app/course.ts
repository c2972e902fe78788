import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Change } from "../desk/changes.js";
import type { ClassView, StudentRow } from "../views/types.js";
import { call, useWork } from "./api.js";

/** What every screen shares. */
export interface Course {
  view: ClassView;
  byId: ReadonlyMap<string, StudentRow>;
  hidesNames: boolean;
  setHidesNames(hides: boolean): void;
  /** The student's name, or a number while names are hidden. */
  nameOf(id: string): string;
  /** Ids in the order in which to show them, which gives no name away while names are hidden. */
  ordered: readonly string[];
  show(view: ClassView): void;
  /** `undoes` are the entries that the message's Undo button takes back. */
  announce(text: string, undoes?: string[]): void;
}

export const CourseContext = createContext<Course>(undefined as never);

export function useCourse(): Course {
  return useContext(CourseContext);
}

/** Saves one form's decisions. The server is told how much of the record there was when the form appeared. */
export function useDecide() {
  const { view, show, announce } = useCourse();
  const { run, ...work } = useWork();
  const seen = useRef(view);
  const catchUp = (latest: ClassView): void => {
    seen.current = latest;
    show(latest);
  };
  /** `changes` may throw, to refuse what was typed. */
  const decide = async (changes: () => Change[], done: string): Promise<ClassView | undefined> =>
    run(async () => {
      const request = { seen: seen.current.seen, assignmentHash: seen.current.assignmentHash, changes: changes() };
      try {
        const answer = await call("decide", request);
        catchUp(answer.view);
        announce(done, answer.ids);
        return answer.view;
      } catch (error) {
        await call("class", {}).then(catchUp, () => {});
        throw error;
      }
    });
  return { ...work, decide };
}

export function workOf({ id, hash }: Pick<StudentRow, "id" | "hash">) {
  return { id, hash };
}

/** A number as a person types it, with a decimal point or a comma. */
export function readPoints(text: string, ifBlank?: number): number {
  const typed = text.trim().replace(",", ".");
  if (typed === "" && ifBlank !== undefined) return ifBlank;
  if (/^[-+]?(?:\d+\.?\d*|\.\d+)$/.test(typed)) return Number(typed);
  throw new Error(typed === "" ? "Type the points." : `"${text}" is not a number of points.`);
}

export function readDeduction(text: string): number {
  return Math.abs(readPoints(text, 0));
}

/** One student for each piece of work that has the manual line `line`: partners share their mark. */
export function toMark({ ordered, byId }: Course, line: string): StudentRow[] {
  const students = ordered.flatMap((id) => byId.get(id) ?? []).filter(({ marks }) => Object.hasOwn(marks, line));
  const teams = new Set<string>();
  return students.filter(({ id, team }) => !teams.has(team?.[0] ?? id) && teams.add(team?.[0] ?? id));
}
