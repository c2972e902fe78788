import { createHash } from "node:crypto";
import type { Assignment } from "../../assignment/assignment.js";
import { manualLinesOf } from "../../assignment/manual-lines.js";
import { rubricOf } from "../../assignment/rubric.js";
import { resultsDocument } from "../../grading/results-document.js";
import { type ClassResults, fullPoints, type Shard } from "../class-results.js";
import { readAllOverrides, readOverrideFiles } from "../decisions/overrides.js";
import { staleRows, unusedRows } from "../decisions/stale-rows.js";
import { type Downloads, openDownloads } from "../downloads/downloads.js";
import { identityOf } from "../folder/assignment-identity.js";
import { classWork } from "../folder/class-work.js";
import { openFolder } from "../folder/open-folder.js";
import { WorkKeeper } from "../folder/work-keeper.js";
import { withFormer } from "../folder/work-record.js";
import { byId } from "../order.js";
import { type Enrolment, readRosters } from "../people/class-files.js";
import { knownUsers } from "../people/roster.js";
import { slugsOf } from "../people/students.js";
import { teamResults } from "../people/team-results.js";
import { formTeams, type Team } from "../people/teams.js";
import { readRecord } from "../record/record-file.js";
import { settleRun } from "../record/settle-run.js";
import { type GradingRun, gradeHandIns } from "./grade-hand-ins.js";

type Named = string | readonly string[] | undefined;

interface ClassFiles {
  inputs: readonly string[];
  roster?: Named;
  teams?: Named;
  overrides?: Named;
  junit?: Named;
  shard?: Shard | undefined;
  /** Called once the files have been found good, before any program runs. */
  onAccepted?(): void;
}

/** From downloads to settled results. Every file that a person wrote is checked before any program runs. */
export async function gradeClass(
  files: ClassFiles,
  run: GradingRun,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const roster = await readRosters(listOf(files.roster));
  const downloads = await openDownloads(files.inputs, knownUsers(roster));
  return gradeDownloads(downloads, roster, files, run, warn).finally(downloads.close);
}

async function gradeDownloads(
  downloads: Downloads,
  roster: Enrolment | undefined,
  files: ClassFiles,
  run: GradingRun,
  warn: (text: string) => void,
): Promise<ClassResults> {
  const { assignment, out, seed, sandboxed } = run;
  const { shard } = files;
  const warnings: string[] = [];
  const note = (text: string): void => {
    warnings.push(text);
    warn(text);
  };
  const manual = await manualLinesOf(assignment);
  const rubric = [...(await rubricOf(assignment)).map(({ id, title, points }) => ({ id, title, points })), ...manual];
  const named = { roster: listOf(files.roster), teams: listOf(files.teams), overrides: listOf(files.overrides) };
  const inputs = [files.inputs, assignment.files, ...Object.values(named)].flat();
  const identity = identityOf(out, assignment, downloads.handIns.find(({ lms }) => lms)?.lms);
  const claim = openFolder({ out, identity, inputs, named, junit: listOf(files.junit) }, warn);
  const work = classWork(out, downloads, shard !== undefined);
  const { handIns, unassigned, record } = work;
  for (const text of work.news) warn(text);
  const allTeams = await formTeams(handIns, roster, named.teams, note);
  const everyone = allTeams.flatMap(({ members }) => members);
  const known = withFormer(everyone, record.gone);
  await readAllOverrides(out, named.overrides, known, rubric);
  readRecord(out);
  claim(shard?.index);
  files.onAccepted?.();
  for (const entry of unassigned) warn(`${entry} belongs to no student, and was left out.`);
  const untimed = whyNoPenalty(assignment, handIns);
  if (untimed !== undefined) note(`No late penalty was applied, because ${untimed}. Use "late" rows in the overrides.`);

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
    graded: await gradeHandIns(works, run, new WorkKeeper(out, work, warn)),
  };
  const unsettled = teams.flatMap((team) => teamResults(team, context)).sort(byId);
  // Read again: a person may have gone on filling it in during the run.
  const outside = await readOverrideFiles(named.overrides, known, rubric);
  const rows = [...(await readAllOverrides(out, [], known, rubric)), ...outside];
  for (const text of unusedRows(rows, known.slice(everyone.length))) warn(text);
  // Merging finds a shard's again, for the whole class.
  for (const text of staleRows(out, rows, unsettled)) (shard ? warn : note)(text);
  const results = {
    ...(await resultsDocument(assignment, { seed, sandboxed }, unsettled)),
    rubric,
    unassigned,
    warnings,
    shard: shard && { ...shard, classHash: classHash(allTeams, assignment) },
  };
  return settleRun({ results, outside }, everyone, run, warn);
}

function listOf(files: Named): string[] {
  return [files ?? []].flat();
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
