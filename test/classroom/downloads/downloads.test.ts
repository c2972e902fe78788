import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDownloads } from "../../../src/classroom/downloads/downloads.js";
import { latestFiles } from "../../../src/classroom/downloads/latest-files.js";
import { scratch } from "../../support/workspace.js";
import { zipOf } from "../zips.js";

async function open(files, inputs = Object.keys(files), users = {}) {
  const folder = scratch(files);
  const { handIns, unassigned, close } = await openDownloads(
    inputs.map((input) => path.join(folder, input)),
    new Map(Object.entries(users)),
  );
  onTestFinished(close);
  const work = {};
  for (const { id, attempts } of handIns) {
    const texts = (found) => Object.fromEntries([...found].map(([name, bytes]) => [name, String(bytes)]));
    work[id] = await latestFiles(attempts).then(texts, ({ message }) => message);
  }
  return { work, unassigned, handIns };
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const d2l = (id, time) => `${id}-9 - Student ${id} - ${time}`;

describe.each(
  Object.entries({
    zipped: async (files) => open({ "d.zip": await zipOf(files, { flagUtf8: false }) }),
    unzipped: (files) => open(under("d", files), ["d"]),
    wrapped: async (files) => open({ "d.zip": await zipOf({ ...under("Lab 3", files), "__MACOSX/Lab 3/._x": "" }) }),
    "in a folder of zips": async (files) => open({ "d/1.zip": await zipOf(files) }, ["d"]),
  }),
)("a download %s", (_, load) => {
  test("from D2L takes each file's latest version, by the time and not the text", async () => {
    const { work, unassigned, handIns } = await load({
      [`${d2l(11, "Sep 30, 2027 905 PM")}/A.java`]: "old",
      [`${d2l(11, "Sep 30, 2027 905 PM")}/B.java`]: "kept",
      [`${d2l(11, "Oct 1, 2027 1205 AM")} - A.java`]: "newer",
      [`${d2l(11, "Oct 1, 2027 112 PM")}/A.java`]: "newest",
      "12-9 - 学生 二 - Oct 1, 2027 112 PM - a - b.zip": await zipOf({ "src/A.java": "two" }),
      "index.html": "",
      "notes.txt": "",
    });
    expect(work).toEqual({ 11: { "A.java": "newest", "B.java": "kept" }, 12: { "a - b.zip/src/A.java": "two" } });
    expect(handIns).toMatchObject([{ time: "2027-10-01T13:12:00" }, { name: "学生 二" }]);
    expect(unassigned).toEqual(["notes.txt"]);
  });

  test("from Canvas has its file names restored", async () => {
    const { work, handIns } = await load({
      "onestudent_LATE_21_1000_A-2.java": "new",
      "onestudent_LATE_21_999_A.java": "old",
      "twostudent_22_5_part-1.py": "1",
      "twostudent_22_6_part-2.py": "2",
      "threestudent_23_text.html": "words",
    });
    expect(work).toEqual({
      21: { "A.java": "new" },
      22: { "part-1.py": "1", "part-2.py": "2" },
      23: { "text.html": "words" },
    });
    expect(handIns.map(({ late }) => late)).toEqual([true, false, false]);
  });

  test("from Moodle is read in folders or flat", async () => {
    const { work } = await load({
      "Student One_31_assignsubmission_file_/p/A.java": "1",
      "Student One_31_assignsubmission_onlinetext/onlinetext.html": "hello",
      "Student Two_32_assignsubmission_file_A.java": "2",
    });
    expect(work).toEqual({ 31: { "p/A.java": "1", "onlinetext.html": "hello" }, 32: { "A.java": "2" } });
  });

  test("from Blackboard takes usernames from the receipts", async () => {
    const { work, handIns } = await load({
      "Lab_3_s_one_attempt_2027-03-02-09-00-00.txt": "Name: Student (Stu) One (s_one)\r\nAssignment: Lab_3\r\n",
      "Lab_3_s_one_attempt_2027-03-02-09-00-00_A.java": "old",
      "Lab_3_s_one_attempt_2027-03-02-10-00-00_A.java": "new",
      "Lab_3_s_two_attempt_2027-03-02-10-00-00_A.java": "2",
    });
    expect(work).toEqual({ s_one: { "A.java": "new" }, s_two: { "A.java": "2" } });
    expect(handIns[0].name).toBe("Student (Stu) One");
  });

  test("from Blackboard takes pasted text from the receipt", async () => {
    const receipt = (id, text) => `Name: S (${id})\r\n\r\nSubmission Field:\r\n${text}\r\nComments:\r\nNone\r\n`;
    const { work } = await load({
      "Lab_a_attempt_2027-03-02-09-00-00.txt": receipt("a", "<p>print(1)</p>"),
      "Lab_b_attempt_2027-03-02-09-00-00.txt": receipt("b", "There is no student submission text data."),
    });
    expect(work).toEqual({ a: { "text.html": "<p>print(1)</p>\n" }, b: {} });
  });
});

test("a fix sent bare replaces the file in an earlier zip, also from another download", async () => {
  const { work } = await open({
    "2.zip": await zipOf({
      [`${d2l(11, "Oct 2, 2027 100 PM")}/A.java`]: "new",
      [`${d2l(12, "Oct 2, 2027 100 PM")}/p.zip`]: await zipOf({ "A.java": "whole" }),
    }),
    "1.zip": await zipOf({
      [`${d2l(11, "Oct 1, 2027 100 PM")}/p.zip`]: await zipOf({ "src/A.java": "old", "src/B.java": "kept" }),
      [`${d2l(12, "Oct 1, 2027 100 PM")}/p.zip`]: "damaged",
    }),
  });
  expect(work).toEqual({
    11: { "p.zip/src/A.java": "new", "p.zip/src/B.java": "kept" },
    12: { "p.zip/A.java": "whole" },
  });
});

test("an unsafe entry is refused for its student alone, or listed if it has none", async () => {
  const files = {
    "s1/../../A.java": "",
    "s2/A.java": { target: "../s3/A.java" },
    "s3/A.java": "3",
    "../B.java": "",
    "/C.java": "",
  };
  const { work, unassigned } = await open({ "d.zip": await zipOf(files) });
  expect(work).toEqual({
    s1: expect.stringMatching(/leads outside/),
    s2: expect.stringMatching(/is a link/),
    s3: { "A.java": "3" },
  });
  expect(unassigned).toEqual(["../B.java", "/C.java"]);
});

test("a plain class may mix folders, zips and files, whatever their names look like", async () => {
  const files = {
    "s10/A.java": "",
    "s2/x_1_2_A.java": "",
    "lab_2027_10_x.zip": await zipOf({ "A.java": "" }),
    "s3.py": "",
    "list.pdf": "",
  };
  const { handIns, unassigned } = await open(under("c", files), ["c"]);
  expect(handIns.map(({ id }) => id)).toEqual(["lab_2027_10_x", "s2", "s3", "s10"]);
  expect(unassigned).toEqual(["list.pdf"]);
});

test.each([
  [{ "all/s1/A.java": "", "all/s2/A.java": "" }, ["s1", "s2"]],
  [{ "d/s1/A.java": "" }, ["s1"]],
  [{ "d/A.java": "" }, ["d"]],
  [{ "s1/A.java": "", "s1/B.java": "" }, ["s1"]],
  [{ "s1/src/A.java": "", "s1/docs/a.txt": "" }, ["s1"]],
])("a wrapping folder is told from a lone student: %j", async (files, ids) => {
  expect(Object.keys((await open({ "d.zip": await zipOf(files) })).work)).toEqual(ids);
});

test("a plain folder named by an LMS id stands in for that student's files", async () => {
  const files = { "d/onestudent_LATE_21_5_a.rar": "", "mended/21/A.java": "mended" };
  const { work, handIns } = await open(files, ["d", "mended"]);
  expect(work).toEqual({ 21: { "A.java": "mended" } });
  expect(handIns[0]).toMatchObject({ lms: "canvas", name: "onestudent", late: true });
});

test.each([
  [{ "a/s1/A.java": "", "b/s1/A.java": "" }, ["a", "b"], /both called "s1"/],
  [{ "a/x_1_2_A.java": "", "b/X_1_assignsubmission_file/A.java": "" }, ["a", "b"], /canvas and moodle/],
  [{ "a/notes.txt": "" }, ["a"], /holds no submissions/],
  [{ "A.java": "" }, ["A.java"], /playgrade check/],
  [{ "a.zip": "cut short" }, ["a.zip"], /a\.zip is damaged/],
  [{}, ["gone"], /no such file/],
])("%j is refused with its cause", async (files, inputs, message) => {
  await expect(open(files, inputs)).rejects.toThrow(message);
});

const canvas = async (names, users) =>
  open(under("d", Object.fromEntries(names.map((name) => [name, name]))), ["d"], users);

test.each([
  [["team_1_301_8842_A.java"], {}, { 301: ["A.java"] }],
  [["team_1_301_text.html"], {}, { 301: ["text.html"] }],
  [["cs_101_301_8842_A.java"], { 101: "Student Two", 301: "Student One" }, { 301: ["A.java"] }],
  [["cs_101_301_8842_A.java", "cs_101_301_8843_B.java"], {}, { 301: ["A.java", "B.java"] }],
  [["team_302_301_8842_A.java", "twostudent_302_8843_A.java"], {}, { 301: ["A.java"], 302: ["A.java"] }],
  [["onestudent_301_8842_2_a.py"], {}, { 301: ["2_a.py"] }],
  [["onestudent_21_8842_9000_a.py"], { 21: "Student One", 8842: "Student Two" }, { 21: ["9000_a.py"] }],
  [["onestudent_21_8842_9000_a.py", "onestudent_21_8843_b.py"], {}, { 21: ["9000_a.py", "b.py"] }],
  [["student_no2301_question_4_789_a.py"], { 301: "Student No2", 2301: "Student Two" }, { 301: ["a.py"] }],
])("the numbers in Canvas's %j are told apart, given %j", async (names, users, expected) => {
  const { work } = await canvas(names, users);
  expect(Object.fromEntries(Object.entries(work).map(([id, files]) => [id, Object.keys(files)]))).toEqual(expected);
});

test("a Canvas data file or header is there under every name that it may have had, and a program only once", async () => {
  const uploads = ["intro-1.txt", "level-1-1.csv", "level-2.csv", "map.txt", "map-1.txt", "io-2.h", "game-1.c"];
  const { work } = await canvas(uploads.map((file, at) => `one_21_${at + 1}_${file}`));
  expect(Object.fromEntries(Object.entries(work[21]).map(([name, text]) => [name, text.split("_")[3]]))).toEqual({
    ...Object.fromEntries(uploads.slice(0, -1).map((file) => [file, file])),
    "intro.txt": "intro-1.txt",
    "level-1.csv": "level-1-1.csv",
    "level.csv": "level-2.csv",
    "io.h": "io-2.h",
    "game.c": "game-1.c",
  });
});

test.each(["5 lis 2027 1612", "05-10-2027 1612", "yesterday"])(
  "an older D2L attempt never wins over one of %s",
  async (date) => {
    const files = { [`d/${d2l(11, "Sep 30, 2027 905 PM")}/A.java`]: "old", [`d/${d2l(11, date)}/A.java`]: "new" };
    expect((await open(files, ["d"])).work[11]).toMatch(`${date}" was not understood`);
    expect((await open({ ...files, "mended/11/A.java": "new" }, ["d", "mended"])).work[11]).toEqual({
      "A.java": "new",
    });
  },
);

test("a file of any kind is a student's if it is named as the others are", async () => {
  const names = ["s01.py", "s02/a.py", "s02.pdf", "s03.docx", "s4", "hw3.docx", "venv/a.py"];
  const { work, unassigned } = await open({
    "class.zip": await zipOf(Object.fromEntries(names.map((name) => [name, "x"]))),
  });
  expect(Object.keys(work)).toEqual(["s01", "s02", "s03", "s4"]);
  expect(unassigned).toEqual(["hw3.docx", "s02.pdf"]);
});
