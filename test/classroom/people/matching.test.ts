import path from "node:path";
import { expect, test } from "vitest";
import { matchPeople } from "../../../src/classroom/people/matching.js";
import { readRoster } from "../../../src/classroom/people/roster.js";
import { slugsOf, studentFinder } from "../../../src/classroom/people/students.js";
import { scratch } from "../../support/workspace.js";

const roster = (text) => readRoster(path.join(scratch({ "r.csv": text }), "r.csv"));
const D2L = "OrgDefinedId,Username,Last Name,First Name\n";
const CANVAS = "Student,ID,SIS User ID,Section\n    Points Possible,,,\n";

test.each([
  [
    "D2L by name, never by its internal id",
    "d2l",
    "11",
    "Student Two",
    `${D2L}#11,#a,One,Student\n#012,#b,Two,Student`,
    "012",
  ],
  ["D2L without accents", "d2l", "5", "Eleve Un", `${D2L}#1,#a,Un,Élève`, "1"],
  [
    "D2L with a username before the name",
    "d2l",
    "5",
    "b Student One",
    `${D2L}#1,#a,One,Student\n#2,#b,One,Student`,
    "2",
  ],
  [
    "D2L with a number after the name",
    "d2l",
    "5",
    "Student One 002",
    `${D2L}#001,#a,One,Student\n#002,#b,One,Student`,
    "002",
  ],
  [
    "no D2L student where two have the name",
    "d2l",
    "5",
    "Student One",
    `${D2L}#1,#a,One,Student\n#2,#b,One,Student`,
    undefined,
  ],
  ["no D2L student by id where there are no names", "d2l", "5", "Student One", "OrgDefinedId\n#5", undefined],
  [
    "the row that the instructor tied",
    "d2l",
    "5",
    "Student One",
    "id,name,Submission ID\n1,Student One,\n2,Student One,5",
    "2",
  ],
  ["the exact order of names first", "d2l", "5", "Alpha Beta", "id,name\n1,Beta Alpha\n2,Alpha Beta", "2"],
  [
    "Canvas by id, whatever the name",
    "canvas",
    "21",
    "other",
    `${CANVAS}"One, Student",21,22,A\n"Two, Student",22,21,A`,
    "21",
  ],
  ["no Canvas namesake with another id", "canvas", "23", "onestudent", `${CANVAS}"One, Student",21,7,A`, undefined],
  ["Canvas to a plain list by name", "canvas", "1", "twostudent", "id,name\n1,Student One\n2,Student Two", "2"],
  ["Moodle by participant", "moodle", "31", "Participant 31", "Identifier,Grade\nParticipant 31,", "31"],
  [
    "Moodle in another language",
    "moodle",
    "31",
    "Student Eins",
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in31,Student Eins,,,50",
    "31",
  ],
  [
    "Moodle blind, in another language",
    "moodle",
    "31",
    "Teilnehmerin",
    "ID,Status,Bewertung,Bestwertung,Skala\nTeilnehmer/in31,Keine Abgabe,,50,",
    "31",
  ],
  [
    "an older Moodle's copy for a group's member",
    "moodle",
    "31",
    "Owls-Student One",
    "Identifier,Full name,Group\nParticipant 31,Student One,Owls",
    "31",
  ],
  [
    "no Moodle participant by a group's number",
    "moodle",
    "31",
    "Team One",
    "Identifier,Full name\nParticipant 31,Student One",
    undefined,
  ],
  [
    "Blackboard in another language",
    "blackboard",
    "sone",
    "sone",
    "Nachname,Vorname,Benutzername,Lab [Gesamtpunktzahl: 50] |7\nOne,Student,sone,",
    "sone",
  ],
  [
    "no Blackboard namesake with another username",
    "blackboard",
    "sone2",
    "Student One",
    "Last Name,First Name,Username,Lab |7\nOne,Student,sone,",
    undefined,
  ],
  ["Blackboard by username", "blackboard", "SOne", "SOne", "Last Name,First Name,Username\nOne,Student,sone", "sone"],
  [
    "a folder by email address",
    undefined,
    "sone",
    "sone",
    "name,E-mail\nStudent One,sone@example.edu",
    "sone@example.edu",
  ],
  ["a folder by name", undefined, "one_student", "one_student", "id,name\n1,Student One", "1"],
])("matches %s", async (_, lms, id, name, text, expected) => {
  const student = { lms, id, name };
  expect(matchPeople([student], (await roster(text)).people).matched.get(student)?.ids[0]).toBe(expected);
});

test("two submissions of one name are both kept from the one row", async () => {
  const students = ["5", "6"].map((id) => ({ lms: "d2l", id, name: "Student One" }));
  const { matched, contested } = matchPeople(students, (await roster("id,name\n1,Student One")).people);
  expect([matched.size, contested.size]).toEqual([0, 3]);
});

test.each([
  ["colour,size\nred,1", /needs a column of ids or names/],
  ["id,name\n", /lists no students/],
  ["id,name\n1,A\n1,B", /line 3 repeats the id "1"/],
])("the roster %j is refused", async (text, message) => {
  await expect(roster(text)).rejects.toThrow(message);
});

test("a typed id or name finds one student, or says that it fits two", () => {
  const find = studentFinder([
    { id: "007", name: "Student One", rosterIds: ["sone"] },
    { id: "8", name: "Student Two" },
    { id: "9", name: "Student Two" },
    { id: "10", name: "threestudent" },
  ]);
  for (const text of ["007", "7", "#SOne", "one, student"]) expect(find(text, "here").id).toBe("007");
  expect(find("Student Three", "here").id).toBe("10");
  for (const text of ["", "?", "Student"]) expect(find(text, "here")).toBeUndefined();
  expect(() => find("Student Two", "here")).toThrow(/could be Student Two \(8\) or Student Two \(9\)/);
});

test("students' file names are safe, and distinct even where case is ignored", () => {
  const ids = ["s1", "学生", "Ab", "ab", "../x", "..", "-rf", "a b", "a_b", "𠀀".repeat(200)];
  const slugs = [...slugsOf(ids.map((id) => ({ id, name: id }))).values()];
  expect(slugs.slice(0, 2)).toEqual(["s1", "学生"]);
  expect(new Set(slugs.map((slug) => slug.toLowerCase())).size).toBe(ids.length);
  for (const slug of slugs) expect(slug).toMatch(/^(?!-)[\p{L}\d_-]{1,60}$/u);
});
