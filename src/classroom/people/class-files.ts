import { groupBy } from "../../statistics/tally.js";
import { type Person, type Roster, readRoster } from "./roster.js";
import { type Mention, readTeams } from "./teams-file.js";

export type Enrolment = Pick<Roster, "people" | "testAccounts">;

/** Several rosters, such as one for each section, as one. Of two rows for one student, the later file's counts. */
export async function readRosters(files: readonly string[]): Promise<Enrolment | undefined> {
  let joined: Enrolment | undefined;
  for (const file of files) {
    const { people, testAccounts } = await readRoster(file);
    const rows = groupBy(joined?.people ?? [], ({ name }) => name);
    const twins = people.map((person) => rows.get(person.name)?.find((earlier) => isSame(earlier, person)));
    const replaced = new Set(twins);
    const later = people.map((person, at) => ({
      ...person,
      ids: [...new Set([...person.ids, ...(twins[at]?.ids ?? [])])],
    }));
    joined = {
      people: [...(joined?.people ?? []).filter((person) => !replaced.has(person)), ...later],
      testAccounts: [...(joined?.testAccounts ?? []), ...testAccounts],
    };
  }
  return joined;
}

function isSame(one: Person, other: Person): boolean {
  return one.ids.length + other.ids.length === 0 || one.ids.some((id) => other.ids.includes(id));
}

/** Each section may have its own team 1, so teams of one name in two files are one team only if they share a member. */
export async function readAllTeams(files: readonly string[]): Promise<Mention[]> {
  const all: Mention[] = [];
  for (const file of files) {
    const earlier = groupBy(all, ({ team }) => team);
    for (const [team, mentions] of groupBy(await readTeams(file), (mention) => mention.team)) {
      const isOther = earlier.get(team)?.every((one) => mentions.every(({ text }) => text !== one.text));
      all.push(...mentions.map((mention) => (isOther ? { ...mention, team: `${team}\0${file}` } : mention)));
    }
  }
  return all;
}
