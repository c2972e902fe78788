import { expect, test } from "vitest";
import { mergeShards } from "../../../src/classroom/run/merge-shards.js";
import { classSummary } from "../../../src/reports/class/class-summary.js";
import { gradesCsv } from "../../../src/reports/class/grades-csv.js";
import { classPairings } from "../../../src/reports/class/pairings.js";
import { saveClass } from "../../../src/reports/class/save-class.js";
import { classroom } from "../../classroom/classes.js";

const student = (id, pairs, team?) => ({
  id,
  team,
  pairings: Object.entries(pairs).map(([said, means]) => ({ said, means })),
});

test("alike wordings are listed together, the rarest first, with any other meaning that they were given", () => {
  const [high, low] = classPairings([
    student("a", { "Go up from 4!": "Too low.", "Go up from 5": "Too low.", "+++": "Too high." }),
    student("b", { "go UP, from 17.": "Too low.", "---": "Too high." }),
    student("c", { "Go up from 9": "Too high.", Bigger: "Too low." }, ["c", "d"]),
    student("d", { Bigger: "Too low." }, ["c", "d"]),
    student("e", { "Go up from 1": "Too low." }),
    { id: "f" },
  ]);
  expect(high.wordings.map(({ said }) => said).sort()).toEqual(["+++", "---", "Go up from 9"]);
  expect(high.wordings.flatMap(({ alsoMeans }) => alsoMeans)).toEqual(["Too low."]);
  expect(low.wordings).toMatchObject([
    { said: "Bigger", students: [{ id: "c" }, { id: "d" }], isRare: true, alsoMeans: [] },
    {
      said: "Go up from 4!",
      students: [{ id: "a" }, { id: "b" }, { id: "e" }],
      isRare: false,
      alsoMeans: [],
    },
  ]);
});

test("pairings survive a merge, stay text, and reach no student", async () => {
  const { grade, at, read } = classroom({ "class/s1/Game.java": "1", "class/s2/Game.java": "2" });
  const pairings = [{ said: "<i>Go up</i>", means: "<u>Too low</u>" }];
  const grader = () => ({ grade: { status: "graded", score: 0, maxScore: 0, gamesPlayed: 1, checks: [], pairings } });
  for (const index of [1, 2]) await grade({ out: `p${index}`, shard: { index, count: 2 }, grader });
  const merged = await mergeShards([at("p1"), at("p2")], at("out"), undefined, () => {});
  await saveClass(merged, at("out"));
  expect(read("out/index.html")).toContain("<td>&lt;i&gt;Go up&lt;/i&gt;</td><td>2</td>");
  expect(read("out/index.html")).not.toContain("<u>");
  expect(read("out/feedback/s1.html")).not.toContain("Go up");
  expect(classSummary(merged, [], "out").at(-2)).toMatch(/^Look over 1 line .* "Own words"/);
});

test("a check that is named after the solution's words takes no other column's heading", () => {
  expect(gradesCsv({ submissions: [], rubric: [{ id: "score" }, { id: "hint" }] })).toContain(
    "score,max_score,check_score,hint,",
  );
});
