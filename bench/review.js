// The review app and `similar` on a class of 1,000, against one `check` and against the grading.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { fromRoot, PLAYGRADE, withScratch } from "./support/places.js";

const [GAME, STUDENTS, GRADED] = ["vampire-hunt", 1000, 10];
const PROGRAMS = fromRoot(`test/corpus/${GAME}/programs`);
const REPORT_MEMORY = new URL("./support/report-memory.js", import.meta.url).href;
const TARGETS = { similarShare: 1 / 10, memoryMb: 500 };

export default async function benchmark() {
  return withScratch(async (cwd) => {
    const run = async (...args) => (await execa(process.execPath, [PLAYGRADE, ...args], { cwd })).durationMs / 1000;
    const programs = readdirSync(PROGRAMS).sort();
    for (const name of programs.slice(0, GRADED))
      cpSync(path.join(PROGRAMS, name), path.join(cwd, "class", name), { recursive: true });
    const gradingSeconds = ((await run("grade", GAME, "class", "--sandbox", "auto")) * STUDENTS) / GRADED;
    const checkSeconds = await run("check", GAME, fromRoot(`examples/class/${GAME}/correct`));
    enlarge(path.join(cwd, "playgrade-results"), programs);
    const similarSeconds = await run("similar");
    const { startSeconds, pageSeconds, decisionSeconds, memoryMb } = await review(cwd);

    const ofCheck = (seconds) => `${seconds.toFixed(2)} s, ${(seconds / checkSeconds).toFixed(2)} of one check`;
    const share = similarSeconds / gradingSeconds;
    console.log(`${STUDENTS} students. One check: ${checkSeconds.toFixed(2)} s`);
    console.log(`The server's start: ${ofCheck(startSeconds)}`);
    console.log(`The first page, with its evidence: ${ofCheck(pageSeconds)} (target: under 1)`);
    console.log(`A decision for the whole class, saved and shown: ${ofCheck(decisionSeconds)} (target: under 1)`);
    console.log(
      `similar: ${similarSeconds.toFixed(2)} s, 1/${(1 / share).toFixed(0)} of the grading, as scaled from ${GRADED} students (target: under 1/10)`,
    );
    console.log(`The server's peak memory: ${memoryMb.toFixed(0)} MB (target: under ${TARGETS.memoryMb})`);
    return (
      Math.max(pageSeconds, decisionSeconds) < checkSeconds &&
      share < TARGETS.similarShare &&
      memoryMb < TARGETS.memoryMb
    );
  });
}

/** Deals the few real grades and all the corpus's programs out to a whole class, in which everybody has one doubt. */
function enlarge(out, programs) {
  const results = JSON.parse(readFileSync(path.join(out, "results.json"), "utf8"));
  const submissions = Array.from({ length: STUDENTS }, (_, at) => {
    const [id, source] = [`s${at}`, path.join(PROGRAMS, programs[at % programs.length])];
    cpSync(source, path.join(out, "submissions", id), { recursive: true });
    const graded = results.submissions[at % GRADED];
    const checks = graded.checks.map((check) =>
      check.id === "cheat" ? { ...check, status: "review", message: "A doubt." } : check,
    );
    const files = readdirSync(source, { recursive: true });
    return {
      ...graded,
      id,
      name: `Student ${at}`,
      slug: id,
      folder: id,
      hash: id,
      files,
      status: "needs-review",
      checks,
    };
  });
  rmSync(path.join(out, "overrides.csv"));
  writeFileSync(path.join(out, "results.json"), JSON.stringify({ ...results, submissions }, null, 2));
  writeFileSync(path.join(out, "verdicts.json"), JSON.stringify({ ...results, submissions, outsideOverrides: [] }));
}

async function review(cwd) {
  const browser = await chromium.launch({ executablePath: (await execa("which", ["chromium"])).stdout });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const server = execa(process.execPath, ["--import", REPORT_MEMORY, PLAYGRADE, "review", "--no-open"], { cwd });
  const shown = (selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  const seconds = {};
  const time = async (name, work) => {
    const start = performance.now();
    const result = await work();
    seconds[name] = (performance.now() - start) / 1000;
    return result;
  };
  try {
    const [address] = await time("startSeconds", () => Promise.race([once(server.stdout, "data"), server]));
    await time("pageSeconds", () => page.goto(String(address).trim()).then(() => shown(".listing")));
    await page.getByText(`Settle for ${STUDENTS} students`).waitFor();
    await page.locator(".points input").fill("3");
    await page.locator(".wide input").fill("A reason");
    await time("decisionSeconds", () => page.keyboard.press("Enter").then(() => shown(".toast")));
    await page.getByRole("link", { name: "Copies" }).click();
    await shown(".pair .listing");
  } finally {
    await browser.close();
    server.kill("SIGINT");
  }
  return { ...seconds, memoryMb: Number((await server).stderr.split("\n").at(-1)) / 1024 };
}
