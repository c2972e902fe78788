import { InputError } from "../../engine/errors.js";
import { type Entry, Refusal } from "../../files/archive.js";
import { decodeText, MEGABYTE } from "../../files/text.js";
import { groupBy } from "../../statistics/tally.js";
import { byId, compareText } from "../order.js";
import { restoreCanvasFiles } from "./canvas-files.js";
import { type KnownUsers, settleReadings } from "./canvas-readings.js";
import { D2L_PREFIX } from "./d2l-names.js";
import type { Lms, LmsName } from "./lms.js";
import { plainId, type TopItem } from "./top-items.js";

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
  /** A date that was not understood, as it is written. */
  unreadDate?: string | undefined;
  late?: boolean | undefined;
  uploadAs?: string | undefined;
  /** The other id that its file names could mean, where nothing says which. */
  rivalId?: string | undefined;
}

type Named = LmsName & { item: TopItem; pasted?: Entry | undefined };

export function plainHandIn(item: TopItem): HandIn {
  const { file, children } = item;
  const id = plainId(item);
  return { id, name: id, attempts: [file === undefined ? children : [file]] };
}

export async function lmsHandIns(
  lms: Lms,
  items: TopItem[],
  users: KnownUsers,
): Promise<{ handIns: HandIn[]; others: TopItem[] }> {
  const parsed = items.flatMap((item): Named[] => (item.lmsName?.lms === lms ? [{ ...item.lmsName, item }] : []));
  const named = lms === "canvas" ? settleReadings(parsed, users) : lms === "d2l" ? withUndated(parsed, items) : parsed;
  const people = lms === "blackboard" ? await readReceipts(named) : undefined;
  const attempts = groupBy(named, ({ id, time, unreadDate }) => `${id}/${time ?? unreadDate}`);
  const handIns = [...attempts.values()].map((attempt): HandIn => {
    const { id, name, time, unreadDate, uploadAs, rivalId } = attempt[0];
    const entries = attempt.toSorted((a, b) => (a.upload ?? 0) - (b.upload ?? 0)).flatMap(entriesOf);
    const late = attempt.some((part) => part.late);
    const files = lms === "canvas" ? restoreCanvasFiles(entries) : entries;
    return { id, name, ...people?.get(id), lms, time, unreadDate, late, uploadAs, rivalId, attempts: [files] };
  });
  const used = new Set(named.map(({ item }) => item));
  return { handIns, others: items.filter((item) => !used.has(item)) };
}

/** An entry with a student's D2L numbers and nothing like a date may still be their latest attempt. */
function withUndated(named: Named[], items: TopItem[]): Named[] {
  const names = new Map(named.map(({ id, name }) => [id, name]));
  const undated = items.flatMap((item): Named[] => {
    const id = item.lmsName?.lms === "d2l" ? "" : (D2L_PREFIX.exec(item.name)?.[1] ?? "");
    const name = names.get(id);
    return name === undefined ? [] : [{ lms: "d2l", id, name, unreadDate: item.name, item }];
  });
  return [...named, ...undated];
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
  const unreadDate = dated.find((part) => part.unreadDate !== undefined)?.unreadDate;
  const isInOrder = unreadDate === undefined || dated.every((part) => part.unreadDate === unreadDate);
  const attempts = isInOrder ? dated.flatMap(({ attempts }) => attempts) : [[unordered(latest.id, unreadDate)]];
  return { ...latest, ...(unreadDate && { time: undefined, unreadDate }), attempts: plain?.attempts ?? attempts };
}

/** Stands for the files of attempts that cannot be put in order, so that an older one is never graded as the latest. */
function unordered(id: string, date: string): Entry {
  const problem = `The date in "${date}" was not understood, so the latest attempt is not known. Put its files in a folder such as mended/${id}, and add "mended" to the command.`;
  return { path: "attempts", kind: "file", size: 0, read: () => Promise.reject(new Refusal(problem)) };
}

function entriesOf({ item, file, receipt, pasted }: Named): Entry[] {
  if (receipt) return pasted === undefined ? [] : [pasted];
  if (item.file !== undefined) return [{ ...item.file, path: file ?? item.name }];
  const prefix = file === undefined ? "" : `${file}/`;
  return item.children.map((child) => ({ ...child, path: prefix + child.path }));
}

/** Blackboard joins a title and a username with "_", which both may hold. Its receipts tell them apart. */
async function readReceipts(named: Named[]): Promise<Map<string, { id: string; name: string }>> {
  const people = new Map<string, { id: string; name: string }>();
  let title: string | undefined;
  for (const part of named) {
    const { id: stem, receipt, item } = part;
    const text = receipt ? await receiptText(item.file) : "";
    part.pasted = textBoxIn(text);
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

/** Blackboard puts what a student pasted into the receipt, and into no file. */
function textBoxIn(receipt: string): Entry | undefined {
  const text = /^Submission Field:\n([\s\S]*)^Comments:$/m.exec(receipt)?.[1] ?? "";
  if (text.trim() === "" || text.startsWith("There is no student submission text")) return undefined;
  const bytes = Buffer.from(text);
  return { path: "text.html", kind: "file", size: bytes.length, read: async () => bytes };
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
