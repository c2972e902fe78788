import { appendFileSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { mergeShards } from "../../../src/classroom/run/merge-shards.js";
import { playgrade, scratch } from "../../support/workspace.js";
import { classroom } from "../classes.js";

const HEADINGS = "student,check,points,reason\n";
const TWO = { "class/s1/Game.java": "blood:fail", "class/s2/Game.java": "" };

test.each(["total,70", "adjust,-15", "blood,3", "late,0"])(
  "a row %s about old files is told until it is changed",
  async (row) => {
    const { grade, at } = classroom(TWO);
    await grade();
    // It is first read in the run that brings the new files.
    writeFileSync(at("out/overrides.csv"), `${HEADINGS}s1,${row},Seen\ns2,${row},Seen\n`);
    writeFileSync(at("class/s1/Game.java"), "mended");
    for (const _ of [1, 2]) {
      const { warnings, results } = await grade();
      expect(warnings).toEqual([expect.stringMatching(/line 2: .* for s1 was decided about other files/)]);
      expect(results.warnings).toEqual(warnings);
    }
    writeFileSync(at("out/overrides.csv"), `${HEADINGS}s1,${row},Seen again\n`);
    expect((await grade()).warnings).toEqual([]);
  },
);

test("a score for handing in nothing is told once work comes under another id, but an extension is not", async () => {
  const { grade } = classroom({
    "class/11-9 - Student One - Oct 1, 2027 900 AM/Game.java": "",
    "late/12-9 - Student Two - Oct 2, 2027 900 AM/Game.java": "",
    "r.csv": "id,name\na,Student One\nb,Student Two\n",
    "out/overrides.csv": `${HEADINGS}b,total,0,Nothing came\nb,late,0,Extension\n`,
  });
  await grade({ roster: "r.csv" });
  const { results } = await grade({ inputs: ["class", "late"], roster: "r.csv" });
  expect(results.warnings).toEqual([expect.stringMatching(/"total" 0 for Student Two \(12\) was decided before/)]);
});

test("merge tells of a row about old files, and of an overrides file that it no longer has", async () => {
  const { grade, at } = classroom({
    ...TWO,
    "a.csv": `${HEADINGS}s1,total,70,\n`,
    "b.csv": `${HEADINGS}s2,total,60,\n`,
  });
  const warnings = [];
  const merge = async (...files) => {
    await grade({ out: "p1", shard: { index: 1, count: 1 } });
    return mergeShards([at("p1")], at("out"), files.map(at), (text) => warnings.push(text));
  };
  expect((await merge("a.csv", "b.csv")).submissions).toMatchObject([{ score: 70 }, { score: 60 }]);
  writeFileSync(at("class/s1/Game.java"), "mended");
  await merge("a.csv");
  expect(warnings).toEqual([
    expect.stringMatching(/--overrides .*b\.csv/),
    expect.stringContaining("about other files"),
  ]);
});

test("files that are given twice all count, and one that is then forgotten is named", async () => {
  const { grade } = classroom({
    ...TWO,
    "r1.csv": "id\ns1\ns3\n",
    "r2.csv": "id\ns2\ns3\ns4\n",
    "t1.csv": "team,student\n1,s1\n1,s3\n",
    "t2.csv": "team,student\n1,s2\n1,s4\n",
    "o1.csv": `${HEADINGS}s1,adjust,1,\n`,
    "o2.csv": `${HEADINGS}s2,adjust,-2,\n`,
  });
  const { scores } = await grade({
    roster: ["r1.csv", "r2.csv"],
    teams: ["t1.csv", "t2.csv"],
    overrides: ["o1.csv", "o2.csv"],
  });
  expect(scores).toEqual({ s1: "91 graded", s2: "98 graded", s3: "90 graded", s4: "100 graded" });
  const { warnings } = await grade({ overrides: "o2.csv" });
  expect(warnings.map((text) => /\w+\.csv/.exec(text)[0])).toEqual(["r1.csv", "r2.csv", "t1.csv", "t2.csv", "o1.csv"]);
});

test("what a person adds or edits in the results folder outlives every run", async () => {
  const { grade, at, read } = classroom(TWO);
  await grade();
  const added = ["feedback/note.txt", "submissions/note.txt", "submissions/s1/Mine.java", "submissions/s2/note.txt"];
  const edited = ["feedback/s1.html", "feedback/s2.html", "grades.csv", "submissions/s1/Game.java"];
  for (const name of [...added, ...edited]) appendFileSync(at(`out/${name}`), "mine");
  rmSync(at("class/s2"), { recursive: true });
  expect((await grade()).scores).toEqual({ s1: "90 graded" });
  expect((await grade()).warnings).toEqual([]);
  const files = readdirSync(at("out"), { recursive: true }).filter((name) =>
    /\.(?:txt|java|html|csv)(?:\.old)?$/.test(name),
  );
  expect(files.filter((name) => read(`out/${name}`).endsWith("mine")).sort()).toEqual([
    "feedback/note.txt",
    "feedback/s1.html.old",
    "feedback/s2.html",
    "grades.csv.old",
    "submissions/note.txt",
    "submissions/s1.old/Game.java",
    "submissions/s1.old/Mine.java",
    "submissions/s2/note.txt",
  ]);
  expect(["s1", "s2"].map((id) => readdirSync(at(`out/submissions/${id}`)))).toEqual([["Game.java"], ["note.txt"]]);
});

test.each(["overrides.csv", "results.json", "decisions.json", "feedback/s1.html"])(
  "--junit cannot be the folder's %s",
  async (name) => {
    await expect(classroom(TWO).grade({ junit: `out/${name}` })).rejects.toThrow("is part of the results");
  },
);

test("regrade has the same inputs and flags from any folder, after the course has moved", async () => {
  const cwd = scratch({
    "course/hw.yaml": "game: vampire-hunt\n",
    "course/class/s1/entry.html": "",
    "course/r.csv": "id\ns1\ns2\n",
    "course/o.csv": `${HEADINGS}s1,total,70,\n`,
  });
  const flags = "--roster r.csv --overrides o.csv --seed 4 --rule bloodMax=12 --sandbox off --json".split(" ");
  const first = await playgrade(["grade", "hw.yaml", "class", ...flags], { cwd: path.join(cwd, "course") });
  mkdirSync(path.join(cwd, "old"));
  renameSync(path.join(cwd, "course"), path.join(cwd, "old/course"));
  const again = await playgrade(["regrade", "old/course/playgrade-results", "--json"], { cwd });
  expect(JSON.parse(first.stdout)).toMatchObject({ seed: 4, submissions: [{ score: 70 }, { status: "missing" }] });
  expect([again.stderr, again.stdout]).toEqual(["", first.stdout]);
});
