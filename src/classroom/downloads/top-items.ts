import path from "node:path";
import type { Entry } from "../../files/archive.js";
import { groupBy } from "../../statistics/tally.js";
import { isClutter, isPythonByproduct, isSourceName, isWorkName, stemOf } from "../../submission/file-kinds.js";
import { compareText } from "../order.js";
import type { Lms, LmsName } from "./lms.js";
import { parseLmsName } from "./lms-names.js";

/** A file or a folder at the top of a download. */
export interface TopItem {
  name: string;
  lmsName: LmsName | undefined;
  file: Entry | undefined;
  /** All that a folder holds, with paths from it. */
  children: Entry[];
}

export function topItems(entries: readonly Entry[]): TopItem[] {
  const kept = entries.filter(
    (entry) => entry.path !== "" && !isClutter(entry.path) && !isPythonByproduct(entry.path.split("/", 1)[0] ?? ""),
  );
  return [...groupBy(kept, (entry) => entry.path.split("/", 1)[0] ?? "")]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, group]) => {
      const file = group.findLast((entry) => entry.path === name && entry.kind !== "folder");
      const lmsName = parseLmsName(name);
      const children = group
        .filter((entry) => entry.path !== name)
        .map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }))
        .sort((a, b) => compareText(a.path, b.path));
      // Canvas makes no folders.
      return { name, lmsName: lmsName?.lms === "canvas" && file === undefined ? undefined : lmsName, file, children };
    });
}

/** Whether it could be a student's work in a plain class folder. */
export function isSubmissionLike({ name, file }: TopItem): boolean {
  if (/^(?:|\.\.|[a-z]:)$/i.test(name)) return false;
  return file?.kind !== "file" || isWorkName(name);
}

/**
 * The students' work in a plain class folder. A file of any kind counts if it is named as most of the others are, but for
 * its number: s06.docx among s01.zip and s02, but not handout.docx.
 */
export function plainWork(items: readonly TopItem[]): TopItem[] {
  const ids = items.filter(isSubmissionLike).map(plainId);
  const shapeOf = (id: string): string => id.replace(/\d+/g, "0");
  const [usual] = [...groupBy(ids, shapeOf)].find(([, alike]) => alike.length > Math.max(1, ids.length / 2)) ?? [];
  const namesakes = groupBy(items, plainId);
  const isNamedAlike = (id: string): boolean => shapeOf(id) === usual && namesakes.get(id)?.length === 1;
  return items.filter((item) => isSubmissionLike(item) || isNamedAlike(plainId(item)));
}

export function plainId({ name, file }: TopItem): string {
  return file?.kind !== "file" ? name : isWorkName(name) ? stemOf(name) : path.parse(name).name;
}

export function detectLms(items: readonly TopItem[]): Lms | undefined {
  const named = groupBy(items, ({ lmsName }) => lmsName?.lms);
  const others = named.get(undefined)?.filter(isSubmissionLike).length ?? 0;
  named.delete(undefined);
  const [lms, matching = []] = [...named].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  // A plain file such as "lab_2026_10_final.zip" can look like one of Canvas's.
  return lms === "canvas" && matching.length <= others ? undefined : lms;
}

const PROJECT_PART = /^(?:src|source|tests?|bin|out|build|target|lib|main|include|nbproject|gradle)$/i;

/** Steps into a lone folder that wraps the class, but not into the folder of a class's only student. */
export function unwrapPlain(items: TopItem[], input: string): TopItem[] {
  const [only, second] = items.filter(isSubmissionLike);
  if (only === undefined || second !== undefined || only.file !== undefined) return items;
  const inner = topItems(only.children).filter(isSubmissionLike);
  if (inner.some(({ name }) => PROJECT_PART.test(name))) return items;
  const containers = inner.filter(({ name }) => !isSourceName(name));
  const namedAlike = only.name === path.parse(path.resolve(input)).name && (inner.length > 1 || containers.length > 0);
  if (!namedAlike && containers.length <= Math.max(1, inner.length / 2)) return items;
  return [...topItems(only.children), ...items.filter((item) => item !== only)];
}
