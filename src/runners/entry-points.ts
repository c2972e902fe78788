import type { Program } from "../referee/program.js";
import { Unbuildable } from "../submission/list-files.js";
import type { Submission } from "./submission.js";

/** A place where a submission might start, as far as its source shows. */
export interface EntryPoint {
  path: string;
  readsInput: boolean;
  /** The text of the string literals in the files that it uses. */
  strings: string;
  /** The length of those files. */
  size: number;
  /** Throws Unbuildable. */
  build(): Promise<Built[]>;
}

interface Built {
  /** For the feedback. */
  name: string;
  notes: string[];
  doubts?: string[];
  /** Only the program that was opened last can be played. */
  open(): Promise<Program>;
  /** Ends its processes, to make way for another program's. */
  rest?(): Promise<void>;
}

const MAX_TRIED = 6;
const MAX_HANGS = 2;
const BACKUP =
  /(^|[^a-z])(old|older|bak|backups?|copy|orig|draft|archive|previous)([^a-z]|$)|\(\d+\)|~|^(bin|out|build)\//;

export function looksLikeBackup(file: string): boolean {
  return BACKUP.test(file.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase());
}

/** Builds and opens the entry point that plays the game. Throws Unbuildable if that one is broken. */
export async function openEntryPoint(
  entries: readonly EntryPoint[],
  { settings: { likeness = () => 0 }, sources, notes, doubts }: Submission,
): Promise<Program> {
  const resemblance = new Map(entries.map((entry) => [entry, entries.length > 1 ? likeness(entry.strings) : 0]));
  const promise = (entry: EntryPoint): number[] => [
    Number(entry.readsInput),
    Number(!looksLikeBackup(entry.path)),
    resemblance.get(entry) ?? 0,
    entry.size,
  ];
  const ranked = entries.toSorted((one, other) => compare(promise(other), promise(one))).slice(0, MAX_TRIED);
  const broken: { entry: EntryPoint; error: Unbuildable }[] = [];
  let best: { entry: EntryPoint; built: Built; asks: boolean; score: number[] } | undefined;
  const tried: { path: string; score: number[] }[] = [];
  let hangs = 0;
  for (const entry of ranked) {
    if (best?.asks && !entry.readsInput) break;
    try {
      const programs = await entry.build();
      for (const built of programs.slice(0, MAX_TRIED)) {
        if (hangs >= MAX_HANGS) break;
        const isOnly = ranked.length === 1 && programs.length === 1;
        const opening = isOnly ? undefined : await (await built.open()).start({ seed: 0, index: 0 });
        await built.rest?.();
        if (opening?.state === "hung") hangs++;
        const asks = opening?.state === "waiting";
        const [reads = 0, isCurrent = 0] = promise(entry);
        const score = [Number(asks), reads, isCurrent, opening ? likeness(opening.output) : 0];
        tried.push({ path: entry.path, score });
        if (best === undefined || compare(score, best.score) > 0) best = { entry, built, asks, score };
      }
    } catch (error) {
      if (!(error instanceof Unbuildable)) throw error;
      broken.push({ entry, error });
    }
  }
  const working = best;
  const game = broken.find(({ entry }) => !working || outweighs(entry, working.entry, working.asks, resemblance));
  if (game || !working) throw game?.error ?? new Unbuildable("No main method was found, so there is nothing to run.");
  if (entries.length > 1) notes.push(`The submission has several programs. ${working.built.name} was played.`);
  notes.push(...working.built.notes);
  const textOf = (path: string) => sources.find((file) => file.path === path)?.text;
  const rival = tried.find(
    ({ path, score }) =>
      compare(score, working.score) === 0 && (score.at(-1) ?? 0) > 0 && textOf(path) !== textOf(working.entry.path),
  );
  if (rival)
    doubts.push(
      `${working.entry.path} was graded, but ${rival.path} opens just as the game does, and may be the final version.`,
    );
  doubts.push(...(working.built.doubts ?? []));
  return working.built.open();
}

/** Whether a program that does not build is the game, and the one that does is something else. In doubt it is not. */
function outweighs(broken: EntryPoint, working: EntryPoint, asks: boolean, likeness: Map<EntryPoint, number>): boolean {
  if (!asks && !working.readsInput) return broken.readsInput || broken.size > working.size;
  if (!broken.readsInput || looksLikeBackup(broken.path)) return false;
  const [ofBroken = 0, ofWorking = 0] = [likeness.get(broken), likeness.get(working)];
  if (ofBroken > 0 && ofBroken > 2 * ofWorking) return true;
  return ofBroken >= ofWorking && broken.size > 3 * working.size;
}

function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((value, at) => value - (other[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
