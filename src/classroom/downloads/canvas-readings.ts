import { groupBy } from "../../statistics/tally.js";
import { isSamePerson } from "../people/name-keys.js";
import type { LmsName } from "./lms.js";

/** The name that a gradebook has for each of its LMS's ids. */
export type KnownUsers = ReadonlyMap<string, string>;

/**
 * Settles the names that have several readings: in "team_1_301_8842_Game.java" the user is 301, or else 1 with a file
 * called "8842_Game.java". The gradebook decides, and then the rest of the download. A guess keeps its `rivalId`.
 */
export function settleReadings<Name extends LmsName>(names: Name[], users: KnownUsers): Name[] {
  const ofUser = groupBy(names, ({ id }) => id);
  const sure = new Set(names.flatMap(({ id, name, rivals = [] }) => (rivals.length > 0 ? [] : `${id}/${name}`)));
  return names.map((plain) => {
    const readings = [plain, ...(plain.rivals ?? []).map((rival) => ({ ...plain, ...rival }))];
    const [, numbered] = readings;
    if (numbered === undefined) return plain;
    const listed = readings.filter(({ id }) => users.has(id));
    const known =
      listed.find(({ id, name }) => isSamePerson(name, users.get(id) ?? "")) ??
      readings.find(({ id, name }) => sure.has(`${id}/${name}`));
    if (known !== undefined) return known;
    const isQuiz = numbered.upload === plain.upload;
    if (isQuiz) return plain;
    // The id of an upload is not also a classmate's, so a listed one stands where the user's does.
    if (listed.length > 0) return listed.at(-1) as Name;
    const others = (ofUser.get(plain.id) ?? []).filter((other) => other !== plain);
    // One user has one name, and each of their uploads has its own number.
    if (others.some(({ name, upload }) => name !== plain.name || upload === plain.upload)) return numbered;
    if (others.length > 0) return plain;
    return looksNumbered(plain, numbered) ? { ...numbered, rivalId: plain.id } : { ...plain, rivalId: numbered.id };
  });
}

/** Groups have small numbers, and a site has more uploads than users. */
function looksNumbered(plain: LmsName, numbered: LmsName): boolean {
  const [group, user, upload = 0] = [Number(plain.id), Number(numbered.id), numbered.upload];
  if (upload === 0) return true;
  return upload > user && (plain.id.length <= 2 || plain.id.startsWith("0") || group > user);
}
