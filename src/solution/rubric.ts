import { InputError } from "../engine/errors.js";
import { unknownName } from "../engine/names.js";
import type { YamlFile } from "../files/yaml.js";
import type { Check } from "../referee/check.js";
import { isJudged, isPieceOf, OWN_CHECKS, quoteOf } from "./rubric-lines.js";
import type { Specification } from "./specification.js";
import { type Standard, standardsOf } from "./standard.js";

interface Settings {
  specification: Specification;
  points: Readonly<Record<string, number>>;
  at: YamlFile<unknown>["at"];
}

const TOTAL = 100;
/** So that one bug never costs most of the grade. What is left over goes to `attempt`. */
const MOST_FOR_A_LINE = 25;

/** The checks of an assignment that is graded from a solution, `common` first. By default they add up to 100. */
export async function checksOf(settings: Settings, common: readonly Check[]): Promise<Check[]> {
  const standards = await standardsOf(settings.specification);
  const standard = standards[0] as Standard;
  const own: Check[] = [
    { id: OWN_CHECKS.attempt, title: "It is a program for this assignment", points: 5 },
    ...(standard.readsInput
      ? [{ id: OWN_CHECKS.flow, title: "Asks for input and ends at the right times", points: 10 }]
      : []),
    ...(standard.hasLuck
      ? [{ id: OWN_CHECKS.chance, title: "Its random choices have the right odds", points: 10 }]
      : []),
  ];
  const { lines } = standard;
  const left = TOTAL - [...common, ...own].reduce((total, { points }) => total + points, 0);
  const shared = Math.min(left, MOST_FOR_A_LINE * lines.length);
  (own[0] as Check).points += left - shared;
  const derived = lines.map(({ id, title }, at) => ({
    id,
    title,
    points: Math.floor(shared / lines.length) + Number(at < shared % lines.length),
  }));
  const checks = [...common, ...own, ...derived];
  requireKnownNames(settings, standard, checks);
  const { rubric } = settings.specification;
  return checks.map((check) => ({
    ...check,
    title: rubric[check.id]?.title ?? check.title,
    points: rubric[check.id]?.points ?? check.points,
  }));
}

function requireKnownNames(
  { specification, points, at }: Settings,
  { script, lines }: Standard,
  checks: readonly Check[],
): void {
  const refuse = (place: PropertyKey[], message: string): never =>
    at(place, () => {
      throw new InputError(message);
    });
  const ids = checks.map(({ id }) => id);
  const judged = [...script.messages.values()].filter(isJudged);
  for (const id of Object.keys(points)) if (!ids.includes(id)) refuse(["points", id], unknownName("check", id, ids));
  for (const [id, { lines: pieces }] of Object.entries(specification.rubric)) {
    if (pieces === undefined) {
      if (!ids.includes(id)) refuse(["rubric", id], `${unknownName("check", id, ids)} For a new line, add "lines".`);
      continue;
    }
    if (ids.indexOf(id) !== ids.lastIndexOf(id) || !/^(?!(?:total|adjust|late)$)[\p{L}\d][\p{L}\d_-]*$/u.test(id)) {
      refuse(["rubric", id], `"${id}" cannot name a line of your own. Choose another word, such as "hints".`);
    }
    const stray = pieces.findIndex((piece) => !judged.some((message) => isPieceOf(piece, message)));
    const choices = [...new Set(judged.map((message) => `"${quoteOf(message)}"`))].join(", ");
    if (stray !== -1)
      refuse(
        ["rubric", id, "lines", stray],
        `No graded line of the solution has "${pieces[stray]}" in it. Take a piece of one of: ${choices}.`,
      );
    if (lines.find((line) => line.id === id)?.families.length === 0) {
      refuse(["rubric", id], `"${id}" has no lines that an earlier entry has not taken. Give each line to one entry.`);
    }
  }
}
