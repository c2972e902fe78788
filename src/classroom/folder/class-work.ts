import { counted } from "../../engine/words.js";
import { groupBy } from "../../statistics/tally.js";
import type { Downloads } from "../downloads/downloads.js";
import type { HandIn } from "../downloads/hand-ins.js";
import { byId, compareText } from "../order.js";
import { labels } from "../people/students.js";
import { handInOf, latestWork, sourceOf, withoutInputs } from "./earlier-work.js";
import { type RememberedPath, remember } from "./remembered-path.js";
import { workIn } from "./unrecorded-work.js";
import type { KeptWork, WorkRecord } from "./work-record.js";

/** All that a class has handed in: what this run's inputs hold, and what other downloads brought to the folder before. */
export interface ClassWork {
  handIns: HandIn[];
  unassigned: string[];
  /** Says who is in the class without being in the inputs, and who no longer is. */
  news: string[];
  /** The folder's record, still without the work in this run's inputs. */
  record: WorkRecord;
  /** By a hand-in's id: the inputs of this run that hold it, and what counted until now. */
  from(id: string): RememberedPath[];
  before: ReadonlyMap<string, KeptWork>;
  edited: Set<string>;
}

const NAMES_SHOWN = 5;

/** A shard holds only a part of each download, so it takes over nothing from earlier ones. */
export function classWork(out: string, downloads: Downloads, isShard: boolean): ClassWork {
  const { record, edited } = workIn(out);
  const sources = downloads.sources.map((source) => ({ ...source, place: remember(out, source.input) }));
  const inputs = sources.map(({ place }) => place);
  const left = isShard ? { work: [], unassigned: [] } : withoutInputs(out, record, inputs);
  const named = new Set(downloads.handIns.map(({ id }) => id));
  const before = latestWork(record.work);
  const others = latestWork(left.work);
  const carried = [...others.values()].filter(({ handIn }) => !named.has(handIn.id));
  const handIns = [
    ...downloads.handIns.map((handIn) => standingIn(handIn, others.get(handIn.id))),
    ...carried.map((work) => handInOf(out, work)),
  ].sort(byId);

  // What came from an unknown input is forgotten once known ones have taken its place.
  const work = left.work.filter(({ from, handIn }) => from.length > 0 || !named.has(handIn.id));
  const unassigned = [
    ...left.unassigned.filter(({ from }) => from.length > 0 || work.some((one) => one.from.length === 0)),
    ...sources.flatMap(({ place, unassigned }) => unassigned.map((name) => ({ from: [place], name }))),
  ];
  const present = new Set(handIns.map(({ id }) => id));
  const isAbsent = ({ id }: { id: string }): boolean => !present.has(id);
  const dropped = [...before.values()].map(({ handIn: { id, name } }) => ({ id, name })).filter(isAbsent);
  const why = isShard ? "a shard has only the downloads that its command names" : "it is gone from the download";
  return {
    handIns,
    unassigned: [...new Set(unassigned.map(({ name }) => name))].sort(compareText),
    news: [
      ...[...groupBy(carried, (one) => sourceOf(out, one))].map(([source, some]) => stillInClass(source, some)),
      ...(dropped.length > 0 ? [`The work of ${labels(dropped)} is no longer in the results, because ${why}.`] : []),
    ],
    record: { inputs, work, unassigned, gone: [...record.gone.filter(isAbsent), ...dropped] },
    from: (id) => sources.flatMap(({ ids, place }) => (ids.has(id) ? place : [])),
    before,
    edited,
  };
}

/** A plain folder named by a student's LMS id takes the place of their files, whether or not the download is named too. */
function standingIn(handIn: HandIn, earlier: KeptWork | undefined): HandIn {
  const isStandIn = handIn.lms === undefined && earlier?.handIn.lms !== undefined;
  return isStandIn ? { ...earlier.handIn, attempts: handIn.attempts } : handIn;
}

function stillInClass(source: string, work: readonly KeptWork[]): string {
  const names = labels(
    work.map(({ handIn }) => handIn),
    NAMES_SHOWN,
  );
  const removal = work[0]?.from.length === 0 ? " To take one out, delete its folder under submissions/." : "";
  return `The class also has ${counted(work.length, "submission")} from ${source}: ${names}.${removal}`;
}
