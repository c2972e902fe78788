import { groupBy } from "../../statistics/tally.js";
import type { Identity } from "./matching.js";
import { isSamePerson, nameKey } from "./name-keys.js";
import type { Person } from "./roster.js";

/**
 * Pairs work that an LMS has filed under a group's name with that group, one of `groups`. As with people, a pair is
 * made only where neither has another candidate.
 */
export function matchGroups<Work extends Identity>(
  works: readonly Work[],
  groups: Iterable<string>,
): Map<Work, string> {
  const matched = new Map<Work, string>();
  const open = new Set(groups);
  // Downloads drop some of a name's punctuation, but "A+" and "A-" may be two groups.
  for (const key of [(name: string) => name.toLowerCase(), nameKey]) {
    const named = groupBy(open, key);
    const unmatched = works.filter((work) => work.lms !== undefined && !matched.has(work));
    for (const [name, [work, otherWork]] of groupBy(unmatched, ({ name }) => key(name))) {
      const [group, otherGroup] = named.get(name) ?? [];
      if (name === "" || group === undefined || otherGroup !== undefined || otherWork !== undefined) continue;
      matched.set(work, group);
      open.delete(group);
    }
  }
  return matched;
}

/** The rows of each group that a roster names. */
export function groupsIn(people: readonly Person[]): Map<string, Person[]> {
  const groups = groupBy(people, ({ group }) => group);
  groups.delete("");
  return groups;
}

/**
 * The name of the group whose work this seems to be, where the download names only one of its members. Canvas puts it
 * in place of the member's name, and D2L before it.
 */
export function groupBehind({ lms, name, id }: Identity, person: Person): string | undefined {
  // Older versions of Canvas drop the letters that English lacks.
  const spellings = [person.name, person.name.replace(/\P{ASCII}/gu, "")];
  const isTheirs = (text: string): boolean => person.name === "" || spellings.some((own) => isSamePerson(text, own));
  if (lms === "canvas") return name === id || isTheirs(name) ? undefined : name;
  const prefix = lms === "d2l" ? /^(.+) - /.exec(name)?.[1] : undefined;
  if (prefix === undefined || isTheirs(prefix)) return undefined;
  // What stands there may be a username, which only a row with several ids is likely to have.
  const usernames = person.ids.map((own) => nameKey(own.replace(/@.*/s, "")));
  return usernames.length < 2 || usernames.includes(nameKey(prefix)) ? undefined : prefix;
}
