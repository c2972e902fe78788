import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { FILES, MARKUP } from "./class.js";
import { startReview } from "./support.js";

const test = testWith("chromium", "python3", "unzip");

// The class is graded once, and each test has a copy of it.
const course = mkdtempSync(path.join(tmpdir(), "playgrade-test-"));
let starting: Promise<Browser> | undefined;
afterAll(async () => {
  await (await starting)?.close();
  rmSync(course, { recursive: true, force: true });
});

async function gradeAndLaunch(): Promise<Browser> {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(course, name)), { recursive: true });
    writeFileSync(path.join(course, name), content);
  }
  const args = ["grade", "hw.yaml", "class", "--roster", "gradebook.csv", "--sandbox", "auto", "--jobs", "1"];
  const { stdout } = await playgrade(args, { cwd: course });
  expect(stdout).toContain("5 students, style: to be marked by hand.\nAnswer them in your browser: playgrade review");
  return chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
}

async function openApp() {
  starting ??= gradeAndLaunch();
  const context = await (await starting).newContext();
  context.setDefaultTimeout(60_000);
  const cwd = scratch();
  cpSync(course, cwd, { recursive: true });
  const troubles: string[] = [];
  context.on("weberror", (error) => troubles.push(error.error().message));
  context.on("dialog", (dialog) => troubles.push(`dialog: ${dialog.message()}`));
  context.on("console", (message) => message.text().startsWith("Failed to load") || troubles.push(message.text()));
  context.on(
    "request",
    (request) => /^(?:blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || troubles.push(request.url()),
  );
  const server = await startReview(cwd);
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(server.address);
  const read = (file: string): string => readFileSync(path.join(cwd, file), "utf8");
  const feedback = async (id: string) => (await fetch(`${server.address}feedback?id=${id}`)).text();
  return { ...server, ...handsOn(page), cwd, read, feedback };
}

function handsOn(page: Page) {
  const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
  return {
    page,
    press,
    go: (name: string | RegExp) => page.getByRole("link", { name, exact: true }).first().click(),
    see: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    submit: async (button: string | RegExp, reason: string) => {
      await page.getByLabel("Reason").fill(reason);
      await press(button);
    },
  };
}

test("a class goes from its queue to the gradebook, through a kill and a restart", async () => {
  const { page, press, go, see, submit, stop, cwd, read, feedback } = await openApp();
  await see("Open question · 2 students");
  await press("Half");
  await press("Settle for 2 students");
  await see("Give a reason.");
  await submit("Settle for 2 students", "The number is never shown.");

  await go(/^What their words/);
  await press("Reject: Warmer");
  await submit("Reject, and regrade 1 student", "It gives no direction.");
  await press(/^Approve all/);
  await go(/^It says something else for "Too low/);
  await page.locator("mark", { hasText: "Warmer" }).waitFor();
  expect(await feedback("words")).toMatch(/did not accept &quot;Warmer&quot;.*It gives no direction/);

  await go(/^A wrong value in/);
  await press("Waive");
  await submit("Apply to the class", "The handout was unclear.");
  await see("Everybody with this fault gets");

  await go(/^The whole score/);
  await go("Mend and regrade");
  await page.getByLabel("A copy of main.py").fill(FILES["solution.py"]);
  await press("Grade the copy");
  await see("The copy earns 100 / 100");
  await page.getByLabel("Points off").fill("5");
  await submit("Keep the mend", "A colon was missing.");
  await see("This mend counts, less 5 points.");

  await go(/^Marking/);
  for (const [done, keys] of ["f", "7\n", "8,5\tLong lines\n", "f", "9\n"].entries()) {
    await see(`${done} of 5 marked`);
    await page.locator(".listing").waitFor();
    await page.keyboard.press(keys.charAt(0));
    for (const key of keys.slice(1)) await page.keyboard.press(key === "\t" ? "Tab" : key);
  }
  await see("is marked for everybody");
  await stop("SIGKILL");
  await see("playgrade has stopped.");

  const again = await startReview(cwd);
  await page.goto(`${again.address}#/finish`);
  await see("6 of 6 settled");
  await page.locator("input[type=file]").setInputFiles(path.join(cwd, "gradebook.csv"));
  await see("Student Miscounting: 110 → 109");
  const download = async (button: string): Promise<string> => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
    return file.path();
  };
  const book = readFileSync(await download("Download the file to import"), "utf8");
  const zip = await download("Download feedback.zip");
  const pageOf = (id: string): string => execaSync("unzip", ["-p", zip, `${id}.html`]).stdout;
  const { rubric, submissions } = JSON.parse(read("playgrade-results/results.json"));
  const lostOn = (id: string, check: string): number => {
    const { maxScore, score } = submissions.find((one) => one.id === id).checks.find((one) => one.id === check);
    return maxScore - score;
  };
  const worth = (check: string): number => rubric.find(({ id }) => id === check).points;
  const grades = Object.fromEntries(
    [...book.matchAll(/^#(\w+),.*,([\d.]+),#/gm)].map(([, id, score]) => [id, Number(score)]),
  );
  const ofDoubt = worth("out-of-tries") / 2 + lostOn("doubt", "wording");
  expect(grades).toEqual({
    words: expect.closeTo(110 - worth("too-low") - lostOn("words", "wording")),
    broken: 102,
    copy: expect.closeTo(108.5 - ofDoubt),
    doubt: expect.closeTo(110 - ofDoubt),
    count: 109,
    absent: 0,
  });
  expect(pageOf("broken")).toMatch(/A colon was missing.*<ins>\+ {4}if guess == secret:<\/ins>/s);
  expect(pageOf("count")).toContain("The handout was unclear.");
  expect(pageOf("copy")).toMatch(/The number is never shown.*Long lines/s);
  expect(read("playgrade-results/submissions/broken/main.py")).toBe(FILES["class/broken/main.py"]);

  expect((await again.stop()).exitCode).toBe(0);
  const before = read("playgrade-results/grades.csv");
  expect((await playgrade(["regrade"], { cwd })).exitCode).toBe(0);
  expect(read("playgrade-results/grades.csv")).toBe(before);
});

test("comments are reused, reworded for everybody and undone, and a second tab is told of the first", async () => {
  const { page, press, go, see, submit, address, feedback } = await openApp();
  await page.goto(`${address}#/student/doubt`);
  expect(await page.locator("[data-token=keyword]").first().textContent()).toBe("from");
  await press("Comment on line 13");
  await page.keyboard.type("Compare with ==.");
  await page.getByLabel("Points off").fill("2");
  await press("Add");
  await see("−2: Compare with ==.");
  await page.goto(`${address}#/student/copy`);
  await see("By Copying");
  await press("Comment on line 13");
  await press("−2 Compare with ==.");
  await press("Edit: Compare with ==.");
  await page.getByLabel("Comment", { exact: true }).fill("Use <==> here.");
  await page.getByLabel("Points off").fill("1");
  await press("Save for 2 students");
  await see("−1: Use <==> here.");
  expect(await feedback("doubt")).toMatch(
    /main\.py, line 13.*if not guess - secret:<\/mark>.*Use &lt;==&gt; here\. <b>\(1 point off/s,
  );

  const other = handsOn(await page.context().newPage());
  await other.page.goto(`${address}#/student/copy`);
  for (const tab of [other, { page, press }]) {
    await tab.press("Set the score");
    await tab.page.getByRole("textbox", { name: "Score" }).fill(tab === other ? "50" : "60");
  }
  await submit("Save", "First");
  await see("The score is set to 60");
  await other.submit("Save", "Second");
  await other.see("This was decided in another tab");

  await go("Decisions");
  await press("Undo: Wrote a comment, at a cost of 1 point");
  await see("Undone.");
  expect(await feedback("doubt")).toContain("Compare with ==. <b>(2 points off)");
});

test("the terminal plays a fresh game and the evidence's, and students' text stays text", async () => {
  const { page, press, see, address } = await openApp();
  await page.goto(`${address}#/student/words`);
  await page.getByRole("heading", { name: `Student ${MARKUP}` }).waitFor();
  await press("Play it");
  await page.getByLabel("A line for the program").fill("not a number");
  expect(await page.getByRole("log").textContent()).toBe(`${MARKUP}\\x07\nI have a number from 1 to 4.\nYour guess: `);
  await page.keyboard.press("Enter");
  await see(/The program crashed: .*ValueError/);
  expect(await page.locator("img").count()).toBe(0);

  await page.goto(`${address}#/student/count`);
  await page.locator("mark", { hasText: "Tries used: 0" }).waitFor();
  await press("Play this game");
  await see("The grader typed this line next.");
  await page.keyboard.press("Enter");
  await see("The program ended.");
  expect(await page.getByRole("log").textContent()).toMatch(/Your guess: \d\nCorrect! Tries used: 0\n$/);
});

test("the class is searched and filtered, copies stand side by side, and names can be hidden", async () => {
  const { page, press, go, see, feedback, cwd } = await openApp();
  await page.getByLabel("Include Student Copying").uncheck();
  await press("Full");
  await page.getByLabel("Reason").fill("Fine");
  await press("Settle for 1 student");
  await see("Open question · 1 student");
  await press("Undo");
  await see("Open question · 2 students");

  await go("Class");
  await page.getByLabel("Section").selectOption("Lab B");
  await see("4 students");
  await page.getByLabel("Search").fill("miscount");
  expect(await page.getByRole("rowheader").allTextContents()).toEqual(["Student Miscounting"]);
  writeFileSync(
    path.join(cwd, "playgrade-results/overrides.csv"),
    "student,check,points,reason\ncount,total,42,Typed\n",
  );
  await page.getByRole("cell", { name: "42 / 110" }).waitFor();

  await go("Copies");
  await see("100% alike");
  await page.locator("mark", { hasText: "def clue(guess, hidden):" }).waitFor();
  await page.locator("mark", { hasText: "def hint(guess, secret):" }).waitFor();
  expect(await feedback("copy")).not.toMatch(/alike|similar|Doubtful/);

  await go(/^Marking/);
  await see("0 of 4 marked");
  await page.keyboard.press("h");
  await page.getByRole("heading", { name: /^Student \d$/ }).waitFor();
  const shown: string[] = [];
  for (let student = 0; student < 4; student++) {
    await page.locator(".listing").waitFor();
    shown.push(await page.locator("body").innerText());
    await page.keyboard.press("n");
  }
  expect(new Set(shown).size).toBe(4);
  expect(shown.join()).toContain("# By ▒▒▒");
  expect(shown.join()).not.toMatch(/Doubtful|Copying|Broken/);

  await page.locator(".listing").waitFor();
  for (const key of ["c", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("form", { name: "Comment on line 2" }).waitFor();
  await page.keyboard.type("Neat\n");
  await page.getByRole("button", { name: "Remove: Neat" }).waitFor();
  await page.getByRole("form", { name: "Comment on line 2" }).waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await page.keyboard.type("6\n");
  await see("1 of 4 marked");
});
