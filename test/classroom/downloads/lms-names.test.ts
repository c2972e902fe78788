import fc from "fast-check";
import { expect, test } from "vitest";
import { restoreCanvasName } from "../../../src/classroom/downloads/canvas-names.js";
import { parseLmsName } from "../../../src/classroom/downloads/lms-names.js";

test.each([
  [
    "11-9 - Student One - Mar 2, 2027 112 PM",
    { lms: "d2l", id: "11", name: "Student One", time: "2027-03-02T13:12:00" },
  ],
  ["11-9 - Student One - Mar 2, 2027 1205 AM - a - b.java", { file: "a - b.java", time: "2027-03-02T00:05:00" }],
  ["11-9 - Student One - Sept 2, 2027 12_05\u202fPM", { time: "2027-09-02T12:05:00" }],
  ["11-9 - sone - Student One - 2 March 2027 21:05", { name: "sone - Student One", time: "2027-03-02T21:05:00" }],
  [
    "one_étudiant_LATE_21_300_A_1_2_b.java",
    { lms: "canvas", id: "21", name: "one_étudiant", late: true, file: "A_1_2_b.java" },
  ],
  [
    "11-9 - Student One-Two- Mar 2, 2027 112 PM- A.java",
    { name: "Student One-Two", file: "A.java", uploadAs: "11-9 - Student One-Two- Mar 2, 2027 112 PM- feedback.html" },
  ],
  ["11-9 - Student One - 5 okt 2027 1612", { time: "2027-10-05T16:12:00" }],
  ["11-9 - Student One - 2027-10-05 1612 - A.java", { time: "2027-10-05T16:12:00", file: "A.java" }],
  ["11-9 - Student One - Feb 30, 2027 112 PM", { id: "11", unreadDate: "Feb 30, 2027 112 PM" }],
  [
    "one_student301_question_456_789_A_1_2_b.java",
    { lms: "canvas", id: "301", name: "one_student", file: "A_1_2_b.java" },
  ],
  ["onestudent_301_789_lab1_question_1_2_a.py", { id: "301", file: "lab1_question_1_2_a.py" }],
  ["team_1_LATE_301_789_A.java", { id: "301", name: "team_1", late: true }],
  ["onestudent_21_link.html", { id: "21", late: false, file: "link.html" }],
  ["LATE_anon_x7Yz2_300_A.java", { id: "x7Yz2", name: "x7Yz2", late: true, file: "A.java" }],
  ["学生 一_31_assignsubmission_file_", { lms: "moodle", id: "31", name: "学生 一", file: undefined }],
  ["Participant_31_assignsubmission_file_A_1_2_.java", { name: "Participant 31", file: "A_1_2_.java" }],
  [
    "Lab_1_2_s_one_attempt_2027-03-02-21-05-33_A_b.java",
    { lms: "blackboard", time: "2027-03-02T21:05:33", file: "A_b.java" },
  ],
])("%s", (name, facts) => {
  expect(parseLmsName(name)).toMatchObject(facts);
});

test.each(["s01", "Vampire.java", "2027-1 - Student One - hw 3"])("%s is no LMS's name", (name) => {
  expect(parseLmsName(name)).toBeUndefined();
});

test.each([
  ["Game-1.java", "Game.java"],
  ["Game-2-1.java", "Game.java"],
  ["Game-0a1b2c3d-1111-2222-3333-444455556666.java", "Game.java"],
  ["Project6.java", "Project6.java"],
  ["-1.java", "-1.java"],
])("Canvas's %s was %s", (renamed, original) => {
  expect(restoreCanvasName(renamed)).toBe(original);
});

const personName = fc.stringMatching(/^[A-Za-zéß学生'.]{1,12}( [A-Za-zéß学生'.]{1,12}){0,3}$/);
const fileName = fc.stringMatching(/^[\w -]{1,20}\.(java|zip)$/);
const id = fc.nat().map(String);

test("each layout gives back the id, the name and the file that it was made from", () => {
  fc.assert(
    fc.property(id, personName, fileName, (id, name, file) => {
      expect(parseLmsName(`${id}-7 - ${name} - Oct 9, 2027 905 PM - ${file}`)).toMatchObject({
        lms: "d2l",
        id,
        name,
        file,
      });
      expect(parseLmsName(`${name}_${id}_assignsubmission_file_${file}`)).toMatchObject({
        lms: "moodle",
        id,
        name,
        file,
      });
      expect(parseLmsName(`${name}_${id}_55_${file}`)).toMatchObject({ lms: "canvas", id, name, file });
      expect(parseLmsName(`${name}_${id}_attempt_2027-10-09-21-05-00_${file}`)).toMatchObject({
        lms: "blackboard",
        file,
      });
    }),
  );
});

test("D2L's twelve-hour times read as the times that they stand for", () => {
  fc.assert(
    fc.property(fc.nat(23), fc.nat(59), fc.constantFrom("", ":", "_"), (hour, minute, mark) => {
      const [hh, mm] = [hour, minute].map((part) => String(part).padStart(2, "0"));
      const name = `1-2 - X - Oct 9, 2027 ${hour % 12 || 12}${mark}${mm} ${hour < 12 ? "AM" : "PM"}`;
      expect(parseLmsName(name).time).toBe(`2027-10-09T${hh}:${mm}:00`);
    }),
  );
});

test("no text crashes or stalls the parsers, or gives an empty id", () => {
  const pieces = [
    "1",
    "-1",
    "_",
    " - ",
    "1-2 - ",
    "_attempt_",
    "2027-13-45-99-99-99",
    "Oct 9, 2027 ",
    "9999 PM",
    "_assignsubmission_",
    "anon_",
    "LATE_",
    ".",
    "\n",
  ];
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 3 }));
  const text = fc
    .tuple(fc.array(piece), fc.constantFrom(1, 30, 3000))
    .map(([parts, times]) => parts.join("").repeat(times));
  fc.assert(
    fc.property(text, (name) => {
      const parsed = parseLmsName(name);
      return parsed?.id !== "" && restoreCanvasName(parsed?.file ?? "").length <= name.length;
    }),
    { numRuns: 1000 },
  );
});
