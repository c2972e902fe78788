import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { builtInGames, loadGame } from "../catalog/games.js";
import { moduleFiles } from "../catalog/module-files.js";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import type { Game } from "../engine/game.js";
import { resolveMessages } from "../engine/messages.js";
import { unknownName } from "../engine/names.js";
import { resolveRules } from "../engine/settings.js";
import { MEGABYTE, readBytes } from "../files/text.js";
import { readYaml, StraySetting, type YamlFile } from "../files/yaml.js";
import { isWorkName } from "../submission/file-kinds.js";
import { ASSIGNMENT_FORMAT_VERSION, type AssignmentFile, assignmentSchema } from "./assignment-schema.js";
import { dueTime } from "./due-time.js";
import type { Assignment, AssignmentReference, CommonSettings, GameAssignment, SolutionAssignment } from "./loaded.js";
import { isPackage, readPackage, unpackStarters } from "./package-file.js";
import { graderOf, rubricOf } from "./rubric.js";
import { scenarioCheckIds, withScenarios } from "./scenario-checks.js";
import { comparingSettings, readSpecification, requireOneKind } from "./solution-settings.js";

export type { Assignment, AssignmentReference, GameAssignment, SolutionAssignment };

export async function loadAssignment(reference: AssignmentReference): Promise<Assignment> {
  const assignment = await loadPlayable(reference);
  if (assignment.settings.scenarios.length === 0) return assignment;
  return withScenarios(assignment, (source) => loadPlayable({ source }));
}

/** For playing, and not for grading: the scenarios that its file lists are not read, so they can be made and mended. */
export async function loadPlayable(reference: AssignmentReference): Promise<Assignment> {
  const { source } = reference;
  if (isPackage(source)) return loadPackage(reference);
  const fromFile = isAssignmentFile(source);
  refuseStudentWork(source);
  const file = fromFile ? await readAssignmentFile(source) : defaultsOf(source);
  const { data } = file;
  const folder = fromFile ? path.dirname(source) : ".";
  const starterFiles = data.starterFiles.map((name) => path.resolve(folder, name));
  const common = start(reference, file, starterFiles);
  const assignment = data.game === undefined ? withSolution(common, file) : await withGame(common, data.game, folder);
  return { ...assignment, files: [...(fromFile ? [path.resolve(source)] : []), ...assignment.files] };
}

/** For what only a game can do. `what` starts a sentence: "--transcript". */
export function requireGame(assignment: Assignment, what: string): GameAssignment {
  if (assignment.specification === undefined) return assignment;
  throw new InputError(`${what} needs a game, and ${assignment.reference.source} is graded from a solution.`);
}

type Started = Omit<CommonSettings, "name" | "title" | "files" | "hash" | "verdictsHash">;

function start(
  reference: AssignmentReference,
  { data, at }: Pick<YamlFile<AssignmentFile>, "data" | "at">,
  starterFiles: string[],
): Started {
  const ofScenarios = scenarioCheckIds(data);
  return {
    reference,
    at,
    settings: data,
    points: Object.fromEntries(Object.entries(data.points).filter(([id]) => !ofScenarios.includes(id))),
    scenarioChecks: async () => [],
    strictWording: data.wording === "strict",
    limits: data.limits,
    starterFiles,
    due: at(["due"], () => dueTime(data)),
    latePenalty: data.latePenalty,
  };
}

async function loadPackage(reference: AssignmentReference): Promise<Assignment> {
  const { source, module, rules = {} } = reference;
  if (Object.keys(rules).length > 0) {
    throw new InputError(`${source} is a package, whose rules cannot be changed. Leave out --rule.`);
  }
  const contents = readPackage(source);
  const data = { ...contents.settings, starterFiles: [], scenarios: [] };
  const common = start(reference, { data, at: (_place, read) => read() }, unpackStarters(contents));
  const packed = {
    files: [path.resolve(source)],
    hash: contents.assignmentHash,
    verdictsHash: contents.assignmentHash,
    scenarioChecks: async () => contents.scenarios,
  };
  if (data.game !== undefined) return { ...(await withGame(common, module ?? data.game, ".")), ...packed };
  const specification = { ...comparingSettings(data), solutions: [], explorations: async () => contents.explorations };
  return { ...common, ...packed, specification, name: "solution", title: String(data.title ?? "") };
}

function withSolution(common: Started, file: YamlFile<AssignmentFile>): SolutionAssignment {
  const { reference, starterFiles, points, strictWording } = common;
  if (Object.keys(reference.rules ?? {}).length > 0) {
    throw new InputError(
      `${reference.source} is graded from a solution, which has no rules to change. Leave out --rule.`,
    );
  }
  const starters = { files: starterFiles, hash: hashOf([], starterFiles, common) };
  const { specification, deciding, judging } = readSpecification(reference.source, file, starters);
  return {
    ...common,
    specification,
    name: "solution",
    title: String(file.data.title ?? path.parse(reference.source).name),
    files: [...specification.solutions.map((solution) => path.resolve(solution.path)), ...starterFiles],
    hash: hashOf([deciding, points, strictWording], [], common),
    verdictsHash: hashOf([judging, strictWording], [], common),
  };
}

async function withGame(common: Started, name: string, folder: string): Promise<GameAssignment> {
  const { reference, settings: data, at, starterFiles, points, strictWording, limits } = common;
  const game = await at(["game"], () => loadGame(name, folder));
  for (const [rule, value] of Object.entries(data.rules)) {
    at(["rules", rule], () => resolveRules({ ...game, ordered: [] }, { [rule]: value }));
  }
  for (const [id, text] of Object.entries(data.messages)) {
    at(["messages", id], () => resolveMessages(game.messages, { [id]: text }));
  }
  await checkGradingNames(game, { ...data, points }, at);
  const changes = { ...data.rules, ...reference.rules };
  const rules = reference.rules ? resolveRules(game, changes) : at(["rules"], () => resolveRules(game, changes));
  const { own = [], packaged = [] } = isModulePath(name) ? moduleFiles(path.resolve(folder, name)) : {};
  const files = [...own, ...starterFiles];
  const messages = resolveMessages(game.messages, data.messages);
  const graded = { rules, messages, points, strictWording, names: data.names, limits };
  const pinned = Object.keys(changes).sort();
  return {
    ...common,
    ...graded,
    game,
    name: game.name,
    title: String(data.title ?? game.title),
    pinned: new Set(pinned),
    files,
    hash: hashOf([game.name, graded, pinned], files, common),
    verdictsHash: hashOf([game.name, { ...graded, points: undefined }, pinned], [...files, ...packaged], common),
  };
}

function hashOf(settings: unknown, files: readonly string[], { at }: Started): string {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const file of files) hash.update(at(["starterFiles"], () => readBytes(file, MAX_STARTER_BYTES)));
  return hash.digest("hex");
}

export const MAX_STARTER_BYTES = 16 * MEGABYTE;
const JAVA_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const FILE_NAME = /^[\p{L}\p{N}_$-]+\.\w+$/u;

export function isAssignmentFile(source: string): boolean {
  return !isModulePath(source) && (/[./\\]/.test(source) || (existsSync(source) && statSync(source).isFile()));
}

/** The usual slip is to name the program or the download first, which would otherwise be called bad YAML. */
function refuseStudentWork(source: string): void {
  const isGame = builtInGames.some(({ name }) => name === source);
  const isBareFolder = !isGame && !isModulePath(source) && !isAssignmentFile(source) && existsSync(source);
  if (!isWorkName(source) && !isBareFolder) return;
  throw new InputError(
    `${source} is not an assignment. Name the assignment first, and then the program or the class, as in "playgrade check hw.yaml Guess.java". To make an assignment file, use "playgrade init --solution".`,
  );
}

/** The file's settings, in the right shape but not yet held to its game. */
export async function readAssignmentFile(file: string): Promise<YamlFile<AssignmentFile>> {
  try {
    const read = readYaml(file, assignmentSchema, ASSIGNMENT_FORMAT_VERSION);
    requireOneKind(read);
    return read;
  } catch (error) {
    if (!(error instanceof StraySetting)) throw error;
    const game = await loadGame(String(error.settings.game), path.dirname(file)).catch(() => undefined);
    if (game === undefined || !Object.hasOwn(game.settings, error.key)) throw error;
    throw new InputError(`${error.location}: "${error.key}" is a rule. Indent it under a line "rules:".`);
  }
}

function defaultsOf(game: string): YamlFile<AssignmentFile> {
  return { data: assignmentSchema.parse({ game }), written: () => undefined, at: (_place, read) => read() };
}

async function checkGradingNames(
  game: Game,
  { points, names, scenarios }: AssignmentFile,
  at: YamlFile<AssignmentFile>["at"],
): Promise<void> {
  if (Object.keys({ ...points, ...names }).length === 0) return;
  const requireKnown = (section: string, kind: string, given: object, known: readonly string[]): void => {
    const stray = Object.keys(given).find((name) => !known.includes(name));
    if (stray === undefined) return;
    at([section, stray], () => {
      throw new InputError(unknownName(kind, stray, known));
    });
  };
  const rubric = await rubricOf({ game, points: {} });
  requireKnown("points", "check", points, [...rubric.map(({ id }) => id), ...scenarioCheckIds({ scenarios })]);
  requireKnown("names", "required method or file", names, (await graderOf(game)).requiredNames ?? []);
  for (const [old, name] of Object.entries(names)) {
    const [kind, pattern] = FILE_NAME.test(old) ? ["file", FILE_NAME] : ["Java", JAVA_NAME];
    if (pattern.test(name)) continue;
    at(["names", old], () => {
      throw new InputError(`"${name.slice(0, 80)}" is not a ${kind} name. Give the name alone, like ${old}.`);
    });
  }
}
