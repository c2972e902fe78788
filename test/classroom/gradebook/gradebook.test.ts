import { describe, expect, test } from "vitest";
import { fillGradebook } from "../../../src/classroom/gradebook/gradebook.js";
import { classroom } from "../classes.js";

const LAYOUTS = {
  d2l: (at, name) => `class/9${at}-5 - Student ${name} - Oct 1, 2027 900 AM/Game.java`,
  canvas: (at, name) => `class/${name.toLowerCase()}student_2${at}_77_Game-1.java`,
  moodle: (at, name) => `class/Student ${name}_3${at}_assignsubmission_file/Game.java`,
  blackboard: (at) => `class/Lab 3_user${at}_attempt_2027-10-01-09-00-00_Game.java`,
};
const receipt = (at, name) => [
  `class/Lab 3_user${at}_attempt_2027-10-01-09-00-00.txt`,
  `Name: Student ${name} (user${at})`,
];

const BOOKS = {
  d2l: [
    "OrgDefinedId,Username,Last Name,First Name,Lab 2 Points Grade,Lab 3 Points Grade <Numeric MaxPoints:50>,End-of-Line Indicator\n#001,#user1,One,Student,-1,,#\n#002,#user2,Two,Student,,,#\n#003,#user3,Three,Student,,,#\n",
    "OrgDefinedId,Username,Lab 2 Points Grade,Lab 3 Points Grade <Numeric MaxPoints:50>,End-of-Line Indicator\n#001,#user1,-1,47.5,#\n#002,#user2,,,#\n#003,#user3,,0,#\n",
  ],
  canvas: [
    'Student,ID,SIS User ID,Section,Lab 3 (812),Current Score\nPoints Possible,,,,50.00,(read only)\n"One, Student",21,001,A,,\n"Two, Student",22,002,A,,\n"Three, Student",23,003,A,,\n',
    'Student,ID,SIS User ID,Section,Lab 3 (812),Current Score\nPoints Possible,,,,50.00,(read only)\n"One, Student",21,001,A,47.5,\n"Two, Student",22,002,A,,\n"Three, Student",23,003,A,0,\n',
  ],
  moodle: [
    "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 31,Student One,,50.00,-\nParticipant 32,Student Two,,50.00,-\nParticipant 33,Student Three,,50.00,-\n",
    "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 31,Student One,47.5,50.00,-\nParticipant 32,Student Two,,50.00,-\nParticipant 33,Student Three,0,50.00,-\n",
  ],
  blackboard: [
    "Last Name\tFirst Name\tUsername\tTotal [Total Pts: up to 50 Score] |6\tLab 3 [Total Pts: 50 Score] |7\nOne\tStudent\tuser1\t\tNeeds Grading\nTwo\tStudent\tuser2\t\tNeeds Grading\nThree\tStudent\tuser3\t\t\n",
    "\ufeffLast Name,First Name,Username,Total [Total Pts: up to 50 Score] |6,Lab 3 [Total Pts: 50 Score] |7\nOne,Student,user1,,47.5\nTwo,Student,user2,,Needs Grading\nThree,Student,user3,,0\n",
  ],
};

describe.each(Object.keys(LAYOUTS))("a %s download", (layout) => {
  test.each(Object.keys(BOOKS))("fills a %s gradebook", async (to) => {
    const { grade, at } = classroom({
      [LAYOUTS[layout](1, "One")]: "cheat:fail",
      [LAYOUTS[layout](2, "Two")]: "blood:review",
      ...(layout === "blackboard" && Object.fromEntries([receipt(1, "One"), receipt(2, "Two")])),
      "book.csv": BOOKS[to][0],
    });
    const { results } = await grade({ roster: "book.csv" });
    expect(await fillGradebook(results, { to, gradebook: at("book.csv") })).toMatchObject({
      text: BOOKS[to][1],
      summary: { filled: 2, left: [{ message: expect.stringMatching(/^Student Two .* still under review/) }] },
    });
  });
});

async function fill(book, request, { roster = undefined, names = ["One", "Two"] } = {}) {
  const work = Object.fromEntries(names.map((name, at) => [LAYOUTS.d2l(at, name), "cheat:fail"]));
  const { grade, at } = classroom({ ...work, "book.csv": book });
  const { results } = await grade({ roster });
  const { text, summary } = await fillGradebook(results, { to: "d2l", gradebook: at("book.csv"), ...request });
  return { text, ...summary, unsettled: [...summary.unplaced, ...summary.left].map(({ message }) => message) };
}

const HEADER = "Username,Last Name,First Name,Lab Points Grade";

test("namesakes, strangers and students without a result get no grade, and are listed", async () => {
  const { text, unsettled } = await fill(`${HEADER}\n#a,One,Student,\n#b,One,Student,\n#c,Three,Student,12\n`);
  expect(text).toBe("Username,Lab Points Grade,End-of-Line Indicator\n#a,,#\n#b,,#\n#c,12,#\n");
  expect(unsettled).toEqual([
    expect.stringMatching(/One \(90\) cannot be told .* "Submission ID"/),
    expect.stringMatching(/Two \(91\) is not in the gradebook/),
    expect.stringMatching(/One \(a\) cannot be told/),
    expect.stringMatching(/One \(b\) cannot be told/),
    expect.stringMatching(/Three \(c\) has no result.*--roster.*keeps its 12/),
  ]);
});

test("a Submission ID column settles namesakes, and is not imported", async () => {
  const book = `${HEADER},Submission ID\n#a,One,Student,,\n#b,One,Student,,90\n`;
  const { text } = await fill(book, { points: 7 }, { roster: "book.csv", names: ["One"] });
  expect(text).toBe("Username,Lab Points Grade,End-of-Line Indicator\n#a,0,#\n#b,6.65,#\n");
});

test("nobody gets a 0 for missing while a submission has no owner", async () => {
  const { filled, unsettled } = await fill(`${HEADER}\n#a,Onne,Student,\n`, {}, { roster: "book.csv", names: ["One"] });
  expect([filled, unsettled[1]]).toEqual([0, expect.stringMatching(/may be theirs/)]);
});

test("decimal commas stay with Canvas's semicolons, and become points for the others", async () => {
  const canvas = await fill("Student;ID;Section;A (1);B (2)\nOne, Student;5;=1+1;1,5;\n", {
    to: "canvas",
    column: "b",
    points: 10,
  });
  expect(canvas.text).toBe("Student;ID;Section;A (1);B (2)\nOne, Student;5;=1+1;1,5;9,5\n");
  const d2l = await fill("Username;Last Name;First Name;A Points Grade;B Points Grade\n#a;One;Student;1,5;\n", {
    column: "B",
  });
  expect(d2l.text).toContain("#a,1.5,95,#");
});

test.each([
  [{ column: "Labb" }, `${HEADER}\n#a,One,Student,`, /Did you mean "Lab"/],
  [{}, `${HEADER},Quiz Points Grade\n#a,One,Student,,`, /Name one with --column: Lab, Quiz/],
  [{}, "Username\n#a", /Make the grade item/],
  [{ to: "canvas" }, `${HEADER}\n#a,One,Student,`, /of a Canvas gradebook export/],
  [{ to: "canvas", column: "A" }, "Student,ID,Section,A (1),A (2)\nX,5,,,", /two columns called "A"/],
])("%j is refused for %j", async (request, book, message) => {
  await expect(fill(book, request)).rejects.toThrow(message);
});

test.each([
  ["notes.txt", 2],
  ["Student Two/Game.java", 1],
])("with the stray %s, %i of a present and a missing student get a grade", async (stray, filled) => {
  const book = `${HEADER}\n#a,One,Student,\n#b,Two,Student,\n`;
  const { grade, at } = classroom({ [LAYOUTS.d2l(1, "One")]: "", [`class/${stray}`]: "", "book.csv": book });
  const { results } = await grade({ roster: "book.csv" });
  expect((await fillGradebook(results, { to: "d2l", gradebook: at("book.csv") })).summary.filled).toBe(filled);
});

test("the summary counts each cell once, and names each grade that goes down", async () => {
  const book = `${HEADER}\n#a,One,Student,\n#b,Two,Student,95.00\n#c,Three,Student,80\n#d,Four,Student,98\n#e,Five,Student,70\n`;
  const names = ["One", "Two", "Three", "Four"];
  const lowered = { id: "93", name: "Student Four", from: 98, to: 95 };
  expect(await fill(book, {}, { roster: "book.csv", names })).toMatchObject({
    text: expect.stringContaining("#a,95,#\n#b,95.00,#\n#c,95,#\n#d,95,#\n#e,70,#\n"),
    filled: 1,
    same: 1,
    changed: [{ name: "Student Three", from: 80, to: 95 }, lowered],
    lowered: [lowered],
    left: [
      { id: "e", holds: "70", message: expect.stringMatching(/^Student Five \(e\) has a grade already.*"total"/) },
    ],
  });
});

test.each([",", ";"])("the instructor's other cells go back as they came, between %j", async (mark) => {
  const notes = ["- asked", "=same as last term", "'07 cohort", " 1.50 ", "1.50", "a\u00a0b", "@home", "e\u0301"];
  const book = (grade) =>
    [
      ["Student", "ID", "Section", "Notes", "Mine", "Lab (1)"],
      ...notes.map((note, at) => [`Student ${at ? at : "One"}`, at + 1, "A", note, note, at ? "" : grade]),
    ]
      .map((cells) => `${cells.join(mark)}\n`)
      .join("");
  expect((await fill(book(""), { to: "canvas" }, { names: ["One"] })).text).toBe(book(95));
});

test("a Canvas gradebook with separate name columns is filled, but for its Test Student", async () => {
  const book = (...grades) =>
    `LastName,FirstName,ID,SIS Login ID,Section,Lab (1)\n    Points Possible,,,,,20\nOne,Student,1,a,A,${grades[0]}\nStudent,Test,2,b,A,${grades[1]}\nStudent,Test,3,${"5e".repeat(20)},A,\n`;
  const filled = await fill(book("", ""), { to: "canvas" }, { roster: "book.csv", names: ["One"] });
  expect(filled).toMatchObject({ text: book(19, 0), unsettled: [] });
});

test.each([
  [
    "moodle",
    "Identifier,Full name,Status,Grade\nParticipant 1,Student One,Submitted for grading,\nParticipant 2,Student Two,Submitted for grading - late,\nParticipant 3,Student Three,No submission,\n",
  ],
  [
    "moodle",
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Student One,Abgegeben,,9\nTeilnehmer/in2,Student Two,Abgegeben,,9\nTeilnehmer/in3,Student Three,Keine Abgabe,,9\n",
    "Bewertung",
  ],
  [
    "blackboard",
    "Last Name,First Name,Username,Lab |7\nOne,Student,a,Needs Grading\nTwo,Student,b,Needs Grading\nThree,Student,c,\n",
  ],
])("work that %s has and the download lacks is not given 0", async (to, book, column = undefined) => {
  expect(await fill(book, { to, column }, { roster: "book.csv", names: ["One"] })).toMatchObject({
    filled: 2,
    unsettled: [expect.stringMatching(/^Student Two .* has work in the LMS/)],
  });
});

test("a student who has left gives no grade to a namesake who has joined", async () => {
  const { grade, at } = classroom({
    [LAYOUTS.d2l(1, "One")]: "",
    [LAYOUTS.d2l(2, "Two")]: "",
    "old.csv": `${HEADER}\n#a,One,Student,\n#b,Two,Student,\n`,
    "new.csv": `${HEADER}\n#a,One,Student,\n#c,Two,Student,\n`,
  });
  const { results } = await grade({ roster: "old.csv" });
  expect((await fillGradebook(results, { to: "d2l", gradebook: at("new.csv") })).text).toContain("#a,100,#\n#c,,#");
});

test.each([
  ["d2l", "Username,Last Name,First Name,Lab Points Grade <Numeric Max Points:20>\n#a,One,Student,", "#a,19,#"],
  ["canvas", "Student,ID,Section,Lab (1)\nStudent One,5.0,A,\nTotal,x,,7", "Student One,5,A,95\nTotal,x,,7"],
  ["moodle", "Identifier,Full name,Grade,Maximum grade\n,,pts,pts\nParticipant 5,Student One,,20", "One,19,20"],
  ["moodle", "Identifier,Full name,Grade\nParticipant 5,Student One,\nAverage,,7", "Student One,95\nAverage,,7"],
])("a %s gradebook that has been through other hands is filled", async (to, book, rows) => {
  expect(await fill(book, { to }, { names: ["One"] })).toMatchObject({ text: expect.stringContaining(rows), left: [] });
});

test.each([
  ["canvas", "Student,ID,Section,Lab (1)\nStudent One,5,A,EX\nStudent Two,6,A,N/A\n", /not a number/],
  ["moodle", "Identifier,Full name,Grade,Grade can be changed\nParticipant 5,Student One,,No\n", /has locked/],
])("%s's excused, unassigned and locked cells stay, with work or without", async (to, book, reason) => {
  const { text, unsettled } = await fill(book, { to }, { roster: "book.csv", names: ["One"] });
  expect([text, unsettled[0]]).toEqual([book, expect.stringMatching(reason)]);
});
