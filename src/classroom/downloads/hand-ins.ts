import { InputError } from "../../engine/errors.js";
import { type Entry, Refusal } from "../../files/archive.js";
import { decodeText, MEGABYTE } from "../../files/text.js";
import { groupBy } from "../../statistics/tally.js";
import { stemOf } from "../../submission/file-kinds.js";
import { byId, compareText } from "../order.js";
import { type Lms, type LmsName, restoreCanvasName } from "./lms-names.js";
import type { TopItem } from "./top-items.js";

/** All that one student handed in. */
export interface HandIn {
  id: string;
  name: string;
  /** Absent for a plain class folder. */
  lms?: Lms;
  /** Oldest first. */
  attempts: Entry[][];
  /** Of the latest attempt. */
  time?: string | undefined;
  late?: boolean | undefined;
  uploadAs?: string | undefined;
}

type Named = LmsName & { item: TopItem };

export function plainHandIn({ name, file, children }: TopItem): HandIn {
  const id = file?.kind === "file" ? stemOf(name) : name;
  return { id, name: id, attempts: [file === undefined ? children : [file]] };
}

export async function lmsHandIns(lms: Lms, items: TopItem[]): Promise<{ handIns: HandIn[]; others: TopItem[] }> {
  const named = items.flatMap((item) => (item.lmsName?.lms === lms ? [{ ...item.lmsName, item }] : []));
  const people = lms === "blackboard" ? await readReceipts(named) : undefined;
  const handIns = [...groupBy(named, ({ id, time }) => `${id}/${time}`).values()].map((attempt): HandIn => {
    const { id, name, time, uploadAs } = attempt[0] as Named;
    const entries = lms === "canvas" ? canvasEntries(attempt) : attempt.flatMap(entriesOf);
    const late = attempt.some((part) => part.late);
    return { id, name, ...people?.get(id), lms, time, late, uploadAs, attempts: [entries] };
  });
  return { handIns, others: items.filter(({ lmsName }) => lmsName?.lms !== lms) };
}

/** One hand-in a student. A plain folder named by a student's LMS id takes the place of their files. */
export function joinHandIns(handIns: HandIn[]): HandIn[] {
  const systems = new Set(handIns.flatMap(({ lms }) => lms ?? []));
  if (systems.size > 1) {
    throw new InputError(`The downloads are from ${[...systems].join(" and ")}. Grade one LMS's downloads at a time.`);
  }
  return [...groupBy(handIns, ({ id }) => id).values()].map(join).sort(byId);
}

function join(parts: HandIn[]): HandIn {
  const [plain, twin] = parts.filter(({ lms }) => lms === undefined);
  if (twin !== undefined) throw new InputError(`Two submissions are both called "${twin.id}". Rename or remove one.`);
  const dated = parts.filter(({ lms }) => lms !== undefined).sort((a, b) => compareText(a.time ?? "", b.time ?? ""));
  const latest = (dated.at(-1) ?? plain) as HandIn;
  return { ...latest, attempts: plain?.attempts ?? dated.flatMap(({ attempts }) => attempts) };
}

function entriesOf({ item, file, receipt }: Named): Entry[] {
  if (receipt) return [];
  if (item.file !== undefined) return [{ ...item.file, path: file ?? item.name }];
  const prefix = file === undefined ? "" : `${file}/`;
  return item.children.map((child) => ({ ...child, path: prefix + child.path }));
}

function canvasEntries(attempt: Named[]): Entry[] {
  const entries = attempt.toSorted((a, b) => (a.upload ?? 0) - (b.upload ?? 0)).flatMap(entriesOf);
  return [...groupBy(entries, (entry) => restoreCanvasName(entry.path))].flatMap(([restored, versions]) =>
    // part-1.py and part-2.py may be two files. A Java class has no hyphen, so those are versions of one.
    versions.length > 1 && !restored.endsWith(".java") ? versions : [{ ...(versions.at(-1) as Entry), path: restored }],
  );
}

/** Blackboard joins a title and a username with "_", which both may hold. Its receipts tell them apart. */
async function readReceipts(named: Named[]): Promise<Map<string, { id: string; name: string }>> {
  const people = new Map<string, { id: string; name: string }>();
  let title: string | undefined;
  for (const { id: stem, receipt, item } of named) {
    const text = receipt ? await receiptText(item.file) : "";
    const [, name, id] = /^[^:\n]{1,20}: ?(.{1,200}) \(([^()\n]{1,200})\) *$/m.exec(text) ?? [];
    if (name === undefined || id === undefined || !stem.endsWith(`_${id}`)) continue;
    people.set(stem, { id, name: name.normalize("NFC") });
    title = stem.slice(0, -id.length);
  }
  title ??= sharedTitle(named.map(({ id }) => id));
  for (const { id: stem } of named) {
    const id = (stem.startsWith(title) && stem.slice(title.length)) || stem;
    if (!people.has(stem)) people.set(stem, { id, name: id });
  }
  return people;
}

async function receiptText(file: Entry | undefined): Promise<string> {
  if (file?.kind !== "file" || file.size > MEGABYTE) return "";
  return file.read().then(decodeText, (error) => (error instanceof Refusal ? "" : Promise.reject(error)));
}

function sharedTitle(stems: string[]): string {
  let title = (stems[0] ?? "").replace(/[^_]*$/, "");
  while (!stems.every((stem) => stem.startsWith(title))) title = title.slice(0, -1).replace(/[^_]*$/, "");
  return title;
}
