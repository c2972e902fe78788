import { createHash } from "node:crypto";
import type { Assignment } from "../../assignment/assignment.js";
import { manualLinesOf } from "../../assignment/manual-lines.js";
import { rubricOf } from "../../assignment/rubric.js";
import { requireOutside } from "../../files/places.js";
import { resultsDocument } from "../../grading/results-document.js";
import { type ClassResults, fullPoints, type Shard } from "../class-results.js";
import { readAllOverrides, readOverrides } from "../decisions/overrides.js";
import { type Downloads, openDownloads } from "../downloads/downloads.js";
import { byId } from "../order.js";
import { knownUsers, type Roster, readRoster } from "../people/roster.js";
import { slugsOf } from "../people/students.js";
import { teamResults } from "../people/team-results.js";
import { formTeams, type Team } from "../people/teams.js";
import { readRecord } from "../record/record-file.js";
import { settleRun } from "../record/settle-run.js";
import { type GradingRun, gradeHandIns } from "./grade-hand-ins.js";
import { claimForShard, claimOutFolder } from "./out-folder.js";

interface ClassFiles {
  inputs: readonly string[];
  roster?: string | undefined;
  teams?: string | undefined;
  overrides?: string | undefined;
  junit?: string | undefined;
  shard?: Shard | undefined;
}

/** From downloads to settled results. Every file that a person wrote is checked before any program runs. */
export async function gradeClass(
  files: ClassFiles,
  run: GradingRun,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const roster = files.roster === undefined ? undefined : await readRoster(files.roster);
  const downloads = await openDownloads(files.inputs, knownUsers(roster));
  return gradeDownloads(downloads, roster, files, run, warn).finally(downloads.close);
}

async function gradeDownloads(
  { handIns, unassigned }: Downloads,
  roster: Roster | undefined,
  files: ClassFiles,
  run: GradingRun,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const { assignment, out, seed, sandboxed } = run;
  const warnings: string[] = [];
  const note = (text: string): void => {
    warnings.push(text);
    warn(text);
  };
  const manual = await manualLinesOf(assignment);
  const rubric = [...(await rubricOf(assignment)).map(({ id, title, points }) => ({ id, title, points })), ...manual];
  const allTeams = await formTeams(handIns, roster, files.teams, note);
  const everyone = allTeams.flatMap(({ members }) => members);
  await readAllOverrides(out, files.overrides, everyone, rubric);
  readRecord(out);
  const inputs = [files.inputs, assignment.files, files.roster, files.teams, files.overrides].flatMap(
    (file) => file ?? [],
  );
  if (files.junit !== undefined) requireOutside(files.junit, inputs, "--junit");
  claimOutFolder(out, inputs);
  claimForShard(out, files.shard?.index);
  for (const entry of unassigned) warn(`${entry} belongs to no student, and was left out.`);
  const untimed = whyNoPenalty(assignment, handIns);
  if (untimed !== undefined) note(`No late penalty was applied, because ${untimed}. Use "late" rows in the overrides.`);

  const { shard } = files;
  const teams = allTeams.filter((_, at) => shard === undefined || at % shard.count === shard.index - 1);
  const slugs = slugsOf(everyone);
  const works = teams.flatMap(({ members, partners }) =>
    members.flatMap(({ id, handIn }) =>
      handIn === undefined ? [] : { handIn, partners, slug: slugs.get(id) as string },
    ),
  );
  const context = {
    assignment,
    manual,
    out,
    slugs,
    maxScore: fullPoints(rubric),
    graded: await gradeHandIns(works, run),
  };
  const unsettled = teams.flatMap((team) => teamResults(team, context)).sort(byId);
  // Read again: a person may have gone on filling it in during the run.
  const outside = files.overrides === undefined ? [] : await readOverrides(files.overrides, everyone, rubric);
  const results = {
    ...(await resultsDocument(assignment, { seed, sandboxed }, unsettled)),
    rubric,
    unassigned,
    warnings,
    shard: shard && { ...shard, classHash: classHash(allTeams, assignment) },
  };
  return settleRun({ results, outside }, everyone, run, warn);
}

function whyNoPenalty({ due, latePenalty }: Assignment, handIns: Downloads["handIns"]): string | undefined {
  if (latePenalty === undefined || handIns.some(({ lms }) => lms === "canvas")) return undefined;
  if (due === undefined) return "the assignment has no due time";
  return handIns.some(({ time, unreadDate }) => (time ?? unreadDate) !== undefined)
    ? undefined
    : "these submissions carry no times";
}

/** Covers what decides a shard's students and scores and is not in the results already, without reading any file. */
function classHash(teams: Team[], { due, latePenalty }: Assignment): string {
  const listing = teams.map(({ members }) =>
    members.map(({ id, name, handIn }) => [
      id,
      name,
      handIn?.time,
      handIn?.attempts.flat().flatMap(({ path, size, kind }) => (kind === "folder" ? [] : [path, size])),
    ]),
  );
  return createHash("sha256")
    .update(JSON.stringify([listing, due?.at.toMillis(), due?.zone, latePenalty]))
    .digest("hex");
}
