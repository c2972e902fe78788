import fc from "fast-check";

// So few names that namesakes are common, and so few numbers that a group's is often some student's id.
const student = fc.record({
  first: fc.constantFrom("Student", "Élève", "Test"),
  last: fc.constantFrom("One", "Two", "Three", "O'Four", "Five Six"),
  group: fc.constantFrom(0, 0, 1, 2, 3),
  handsIn: fc.constantFrom(true, true, false),
  cell: fc.constantFrom("", "", "", "", "EX", "N/A", "41"),
  /** Their work is in an earlier download. */
  isEarlier: fc.constantFrom(false, false, false, true),
});

export const classes = fc.record({
  students: fc.array(student, { minLength: 2, maxLength: 7 }),
  hasGroups: fc.boolean(),
  /** The earlier download was graded elsewhere and imported, or else graded into the same folder and not imported. */
  isImported: fc.boolean(),
  groupName: fc.constantFrom("Team ", "team_", "Student "),
  hasRoster: fc.constantFrom(true, true, false),
  hasTeamsFile: fc.boolean(),
});

const csv = (rows) => rows.map((cells) => `${cells.map((cell) => `"${cell}"`).join()}\n`).join("");
const full = ({ first, last }) => `${first} ${last}`;
const canvasName = (name) => name.toLowerCase().replace(/[^\p{L}\d_]/gu, "");

/** How each LMS names the work of a student, or of the group that they handed in for, and writes its gradebook. */
const LMS = {
  d2l: {
    path: (who, group) => `${900 + who.id}-5 - ${group ? group.name : full(who)} - Oct 1, 2027 900 AM/Game.java`,
    headings: ["OrgDefinedId", "Last Name", "First Name", "Lab 3 Points Grade"],
    row: (who) => [`#${who.id}`, who.last, who.first, who.cell],
  },
  canvas: {
    path: (who, group) =>
      `${canvasName(group ? group.name : who.last + who.first)}_${who.id}_${8000 + who.id}_Game.java`,
    headings: ["Student", "ID", "SIS User ID", "Section", "Lab 3 (5)"],
    row: (who) => [`${who.last}, ${who.first}`, who.id, `s${who.id}`, "A", who.cell],
  },
  moodle: {
    path: (who, group) =>
      `${group ? `${group.name.replace("_", " ")}_${group.number}` : `${full(who)}_${who.id}`}_assignsubmission_file/Game.java`,
    headings: ["Identifier", "Full name", "Group", "Grade"],
    row: (who, group) => [`Participant ${who.id}`, full(who), group?.name ?? "", who.cell],
  },
  blackboard: {
    path: (who, group) =>
      `Lab 3_${group ? group.name.replace("_", " ") : `u${who.id}`}_attempt_2027-10-01-09-00-00_Game.java`,
    headings: ["Last Name", "First Name", "Username", "Lab 3 [Total Pts: 100 Score] |5"],
    row: (who) => [who.last, who.first, `u${who.id}`, who.cell],
  },
};

export const LMS_NAMES = Object.keys(LMS);

/** The files of a generated class, and for each gradebook row what it held and earned. Each program holds its score. */
export function classFiles(lms, { students: drawn, hasGroups, groupName, isImported }) {
  const { path, headings, row } = LMS[lms];
  // A Moodle assignment is either for groups or for individuals.
  const groupOf = ({ group }) => {
    const number = hasGroups ? group || Number(lms === "moodle") : 0;
    return number === 0 ? undefined : { number, name: groupName + number };
  };
  const students = drawn.map((one, at) => ({ ...one, id: at + 1 }));
  const authorFor = (who) =>
    students.find((one) => one.handsIn && (groupOf(who) ? groupOf(one)?.number === groupOf(who).number : one === who));
  const rows = students.map((who) => {
    const author = authorFor(who);
    const earned = author ? 50 + author.id : 0;
    const cell = author?.isEarlier && isImported ? String(earned) : who.cell;
    return { ...who, cell, earned, name: full(who), download: author === who && (who.isEarlier ? "earlier" : "class") };
  });
  const work = rows
    .filter(({ download }) => download)
    .map((who) => [`${who.download}/${path(who, groupOf(who))}`, String(who.earned)]);
  const members = rows.filter(groupOf).map((who) => [groupOf(who).name, lms === "blackboard" ? `u${who.id}` : who.id]);
  const files = {
    ...Object.fromEntries(work),
    "book.csv": csv([headings, ...rows.map((who) => row(who, groupOf(who)))]),
    "teams.csv": csv([["team", "student"], ...members]),
  };
  return { files, rows };
}
