import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../engine/errors.js";
import { type Archive, type Entry, isZipName, openZip, Refusal } from "../../files/archive.js";
import { explainFileError } from "../../files/file-errors.js";
import { folderEntries } from "../../files/folder-entries.js";
import { MEGABYTE } from "../../files/text.js";
import { isClutter } from "../../submission/file-kinds.js";
import { compareText } from "../order.js";
import type { KnownUsers } from "./canvas-readings.js";
import { type HandIn, joinHandIns, lmsHandIns, plainHandIn } from "./hand-ins.js";
import { detectLms, isSubmissionLike, plainWork, type TopItem, topItems, unwrapPlain } from "./top-items.js";

const MAX_DOWNLOAD_ENTRIES = 500_000;
const MAX_WRAPPERS = 4;
const MAX_INNER_DOWNLOAD_BYTES = 256 * MEGABYTE;

export interface Downloads {
  handIns: HandIn[];
  /** Entries that belong to no student. */
  unassigned: string[];
  /** What each input holds. */
  sources: { input: string; ids: ReadonlySet<string>; unassigned: string[] }[];
  close(): void;
}

/** Lists who handed in what. Nothing is unpacked yet, so a class of any size fits in memory. */
export async function openDownloads(inputs: readonly string[], users: KnownUsers = new Map()): Promise<Downloads> {
  const archives: Archive[] = [];
  const close = (): void => {
    for (const archive of archives) archive.close();
  };
  const open: OpenZip = async (source, name) => {
    const archive = await openZip(source, name, MAX_DOWNLOAD_ENTRIES);
    archives.push(archive);
    return archive.entries;
  };
  try {
    const listings: (Listing & { input: string })[] = [];
    for (const input of distinct(inputs)) {
      const items = topItems(await listInput(input, open));
      const listing = (await listLms(items, open, users, 0)) ?? listPlain(unwrapPlain(items, input));
      if (listing.handIns.length === 0) {
        throw new InputError(
          `${input} holds no submissions. Name an LMS download, or a folder that holds a folder for each student.`,
        );
      }
      listings.push({ ...listing, input });
    }
    const sources = listings.map(({ handIns, ...rest }) => ({ ...rest, ids: new Set(handIns.map(({ id }) => id)) }));
    const { handIns, unassigned } = combine(listings);
    return { handIns: joinHandIns(handIns), unassigned: unassigned.sort(compareText), sources, close };
  } catch (error) {
    close();
    throw error;
  }
}

type Listing = Pick<Downloads, "handIns" | "unassigned">;
type OpenZip = (source: string | Buffer, name: string) => Promise<Entry[]>;

function distinct(inputs: readonly string[]): Iterable<string> {
  return new Map(inputs.map((input) => [path.resolve(input), input])).values();
}

async function listInput(input: string, open: OpenZip): Promise<Entry[]> {
  try {
    const stats = statSync(input);
    if (stats.isDirectory()) return folderEntries(realpathSync(input), MAX_DOWNLOAD_ENTRIES, isClutter);
    if (stats.isFile() && isZipName(input)) return await open(input, input);
  } catch (error) {
    throw explainFileError(error, input, "read");
  }
  const advice = /\.(?:csv|xlsx?)$/i.test(input)
    ? "If it is your gradebook, put --roster before it."
    : 'To grade one program, use "playgrade check".';
  throw new InputError(`${input} is neither a folder nor a zip. ${advice}`);
}

/** An LMS's download, or a folder that holds nothing but downloads. */
async function listLms(
  items: TopItem[],
  open: OpenZip,
  users: KnownUsers,
  depth: number,
): Promise<Listing | undefined> {
  const lms = detectLms(items);
  if (lms !== undefined) {
    const { handIns, others } = await lmsHandIns(lms, items, users);
    // D2L adds an index of its own.
    return { handIns, unassigned: strays(others.filter(({ name }) => lms !== "d2l" || name !== "index.html")) };
  }
  const wrappers = items.filter(isSubmissionLike);
  if (wrappers.length === 0 || depth === MAX_WRAPPERS) return undefined;
  const listings: Listing[] = [{ handIns: [], unassigned: strays(items.filter((item) => !isSubmissionLike(item))) }];
  for (const wrapper of wrappers) {
    const listing = await listLms(topItems(await contentsOf(wrapper, open)), open, users, depth + 1);
    if (listing === undefined) return undefined;
    listings.push(listing);
  }
  return combine(listings);
}

async function contentsOf({ name, file, children }: TopItem, open: OpenZip): Promise<Entry[]> {
  if (file?.kind !== "file" || !isZipName(name)) return children;
  if (file.location === undefined && file.size > MAX_INNER_DOWNLOAD_BYTES) return [];
  try {
    return await open(file.location ?? (await file.read()), name);
  } catch (error) {
    // It is then taken for a student's zip, and refused as one.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function listPlain(items: TopItem[]): Listing {
  const work = new Set(plainWork(items));
  return { handIns: [...work].map(plainHandIn), unassigned: strays(items.filter((item) => !work.has(item))) };
}

function strays(items: TopItem[]): string[] {
  return items.flatMap(({ name, file, children }) => {
    const inner = children.filter(({ kind }) => kind !== "folder").map((child) => `${name}/${child.path}`);
    return file === undefined ? inner : [name, ...inner];
  });
}

function combine(listings: Listing[]): Listing {
  return {
    handIns: listings.flatMap(({ handIns }) => handIns),
    unassigned: listings.flatMap(({ unassigned }) => unassigned),
  };
}
