import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { fillGradebook } from "../../../src/classroom/gradebook/gradebook.js";
import { classroom } from "../classes.js";

async function exported(to, files, flags) {
  const { grade, at } = classroom(files);
  const { results, warnings } = await grade(flags);
  const { text, summary } = await fillGradebook(results, { to, gradebook: at("book.csv") });
  const told = [...warnings, ...[...summary.unplaced, ...summary.left].map(({ message }) => message)].join("\n");
  return { cells: parse(text, { from: 2 }).map((row) => row.at(to === "d2l" ? -2 : -1)), told };
}

describe("a Moodle group that has a participant's number", () => {
  const sheet = (heading) =>
    `Identifier,Full name,${heading},Grade\nParticipant 12,Student One,Larks,\nParticipant 13,Student Two,Night: Owls,\nParticipant 14,Student Three,Night: Owls,\n`;
  const files = { "class/Night Owls_12_assignsubmission_file/Game.java": "blood:fail" };
  const teams = "team,student\nNight Owls,13\nNight Owls,Student Three\nLarks,12\n";

  test.each([
    ["the worksheet", "Group", { roster: "book.csv" }, ["0", "90", "90"]],
    ["the worksheet at export", "Group", {}, ["", "90", "90"]],
    ["the teams file", "Other", { roster: "book.csv", teams: "t.csv" }, ["0", "90", "90"]],
    ["the teams file alone", "Other", { teams: "t.csv" }, ["0", "90", "90"]],
  ])("is graded for the members that %s names", async (_, heading, flags, cells) => {
    const result = await exported("moodle", { ...files, "book.csv": sheet(heading), "t.csv": teams }, flags);
    expect(result.cells).toEqual(cells);
  });

  test("is given to nobody while its members are unknown", async () => {
    const { cells, told } = await exported("moodle", { ...files, "book.csv": sheet("Other") }, { roster: "book.csv" });
    expect(cells).toEqual(["", "", ""]);
    expect(told).toMatch(/Night Owls \(12\) is not in the gradebook.*--teams/);
  });

  test("is not split by the teams file in silence", async () => {
    const split = { ...files, "book.csv": sheet("Group"), "t.csv": "team,student\nA,13\nB,14\n" };
    await expect(exported("moodle", split, { roster: "book.csv", teams: "t.csv" })).rejects.toThrow(
      /line 3: "14" is in the group "Night Owls" with "13"/,
    );
  });
});

test("among Moodle's individuals, one who has changed their name keeps their grade", async () => {
  const work = ["Student One_1", "Student Two_2", "Former Name_3"].map((stem) => [
    `class/${stem}_assignsubmission_file/Game.java`,
    "",
  ]);
  const book =
    "Identifier,Full name,Grade\nParticipant 1,Student One,\nParticipant 2,Student Two,\nParticipant 3,Student Three,\n";
  const { cells } = await exported("moodle", { ...Object.fromEntries(work), "book.csv": book }, { roster: "book.csv" });
  expect(cells).toEqual(["100", "100", "100"]);
});

describe("a Canvas group", () => {
  const book =
    'Student,ID,SIS User ID,Section,Lab (1)\n"One, Student",301,a,A,\n"Two, Student",302,b,A,\n"Three, Student",303,c,A,\n';
  const files = { "class/nightowls_301_8842_Game.java": "", "book.csv": book };

  test.each([[{ roster: "book.csv" }], [{}]])("leaves everybody else's cell alone, with %j", async (flags) => {
    const { cells, told } = await exported("canvas", files, flags);
    expect(cells).toEqual(["100", "", ""]);
    expect(told).toMatch(/Student Two \(302\) .* may be in the group "nightowls".*--teams/);
  });

  test.each([
    ["partner 1,partner 2\nStudent One,Student Two\n", { roster: "book.csv" }, ["100", "100", "0"]],
    ["partner 1,partner 2\n301,302\n", {}, ["100", "100", ""]],
    ["team,student\nNight Owls,a\nNight Owls,b\n", {}, ["100", "100", ""]],
    // Nothing ties these ids to the download, so the partner is not called missing.
    ["partner 1,partner 2\na,b\n", {}, ["100", "", ""]],
  ])("is shared by the partners in %j", async (teams, flags, cells) => {
    expect((await exported("canvas", { ...files, "t.csv": teams }, { ...flags, teams: "t.csv" })).cells).toEqual(cells);
  });

  test("whose number could be a student's id is not exported on a guess", async () => {
    const { cells } = await exported(
      "canvas",
      { "class/team_302_303_8842_Game.java": "", "class/onestudent_301_7_Game.java": "", "book.csv": book },
      { grader: () => ({ grade: { status: "graded", score: 0, maxScore: 100, gamesPlayed: 1, checks: [] } }) },
    );
    expect(cells).toEqual(["0", "", ""]);
  });
});

test("a D2L group's name before a member's leaves the others alone", async () => {
  const book = "OrgDefinedId,Username,Last Name,First Name,Lab Points Grade\n#1,#a,One,Student,\n#2,#b,Two,Student,\n";
  const files = { "class/7-9 - Owls - Student One - Oct 1, 2027 900 AM/Game.java": "", "book.csv": book };
  expect((await exported("d2l", files, { roster: "book.csv" })).cells).toEqual(["100", ""]);
});

test("a team's name may be typed a little differently in each row", async () => {
  const { grade } = classroom({
    "class/a/Game.java": "",
    "t.csv": "team,student\nOwls 1,a\nowls  1.,b\nＯｗｌｓ １,c\n",
  });
  expect((await grade({ teams: "t.csv" })).student.a.team).toEqual(["a", "b", "c"]);
});

test.each([
  ["d2l", "7-9 - Søren One - 1 - Oct 1, 2027 900 AM/Game.java"],
  ["d2l", "7-9 - a - Søren One - Oct 1, 2027 900 AM/Game.java"],
  ["canvas", "onesren_301_8842_Game.java"],
])("in %s, %s is one student's work and no group's", async (to, file) => {
  const book = {
    d2l: "OrgDefinedId,Username,Last Name,First Name,Lab Points Grade\n#1,#a,One,Søren,\n#2,#b,Two,Student,\n",
    canvas: "Student,ID,Section,Lab (1)\nSøren One,301,A,\nStudent Two,302,A,\n",
  }[to];
  const { cells } = await exported(to, { [`class/${file}`]: "", "book.csv": book }, { roster: "book.csv" });
  expect(cells).toEqual(["100", "0"]);
});
