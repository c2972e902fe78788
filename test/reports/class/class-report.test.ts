import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { classroom } from "../../classroom/classes.js";
import { testWith } from "../../support/tools.js";

const HOSTILE = "</template></script><img src=x onerror=alert(1)><script>alert(1)</script>";

async function openReport(files, options) {
  const { grade, at } = classroom(files);
  await grade(options);
  const executablePath = execaSync("sh", ["-c", "command -v chromium"]).stdout;
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [troubles, requests] = [[], []];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(at("out/index.html")).href;
  await page.goto(url);
  return { page, troubles, requests, url, at };
}

testWith("chromium")("the report sorts, finds and opens students from the keyboard, offline", async () => {
  const { page, troubles, requests, url, at } = await openReport(
    {
      "class/s1/Game.java": "blood:fail",
      "class/s2/Game.java": "distance:review",
      "class/s10/Game.java": `blood:fail cheat:fail ${HOSTILE}\x1b[2J`,
      "r.csv": `id,name\ns1,Student One\ns2,Student Two\ns10,${HOSTILE}\ns11,Élève Onze`,
    },
    { roster: "r.csv" },
  );
  const ids = () => page.locator("#students tbody tr:visible td:nth-child(2)").allTextContents();
  expect(await page.locator("h2").first().textContent()).toBe("To review (1)");
  expect(await page.locator("#faults summary b").allTextContents()).toEqual([
    "2 students · blood",
    "1 student · cheat",
  ]);

  const score = page.getByRole("button", { name: "Score" });
  await score.press("Enter");
  expect(await ids()).toEqual(["s11", "s10", "s1", "s2"]);
  await score.press("Space");
  expect(await ids()).toEqual(["s2", "s1", "s10", "s11"]);
  await page.getByLabel("Find").fill("eleve");
  expect(await ids()).toEqual(["s11"]);
  await page.getByLabel("Find").fill("s10");

  await page.locator("#students .student:visible").press("Enter");
  const dialog = page.getByRole("dialog");
  expect(await dialog.locator("h1").textContent()).toBe(HOSTILE);
  expect(await dialog.locator("mark").first().textContent()).toBe(`> blood:fail cheat:fail ${HOSTILE}\\x1b[2J`);
  expect(await dialog.locator("details pre").textContent()).toContain(`1    blood:fail cheat:fail ${HOSTILE}`);
  await page.keyboard.press("Escape");
  expect(await page.locator(".student:focus").textContent()).toBe(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
  expect(requests).toEqual([url]);

  for (const name of readdirSync(at("out/feedback"))) {
    await page.goto(pathToFileURL(at(`out/feedback/${name}`)).href);
    expect(await page.locator("img, script").count()).toBe(0);
  }
  expect(troubles).toEqual([]);
});

testWith("chromium")(
  "the solution's side stands level with the program's, or below it on a narrow screen",
  async () => {
    const evidence = {
      index: 1,
      lines: ["word ".repeat(60), "", HOSTILE, "after"],
      marked: 2,
      expected: { lines: ["Too low."], marked: 0 },
    };
    const checks = [{ id: "blood", title: "", status: "fail", score: 0, maxScore: 5, message: "", evidence }];
    const pairings = [{ said: "Go up", means: "Too low." }];
    const grader = () => ({ grade: { status: "graded", score: 0, maxScore: 5, gamesPlayed: 1, checks, pairings } });
    const { page, troubles } = await openReport({ "class/s1/Game.java": "" }, { grader });
    await page.locator("#pairings .rare .student").click();
    const marks = page.locator("dialog mark");
    expect(await page.locator("dialog h4").allTextContents()).toEqual(["Your program", "The solution"]);
    expect(await marks.allTextContents()).toEqual([`> ${HOSTILE}`, "> Too low."]);
    const boxes = async () => Promise.all((await marks.all()).map((mark) => mark.boundingBox()));
    const [own, expected] = await boxes();
    expect(expected.y).toBe(own.y);
    await page.setViewportSize({ width: 400, height: 800 });
    const [above, below] = await boxes();
    expect(below.x).toBe(above.x);
    expect(below.y).toBeGreaterThan(above.y);
    expect(troubles).toEqual([]);
  },
);
