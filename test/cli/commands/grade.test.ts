import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { testWith } from "../../support/tools.js";
import { bin, playgrade, root, scratch } from "../../support/workspace.js";

const CORRECT = readFileSync(path.join(root, "examples/class/vampire-hunt/correct/Vampire.java"), "utf8");
const resultsIn = (...folder) => JSON.parse(readFileSync(path.join(...folder, "results.json"), "utf8"));
const starting = (code) => CORRECT.replace("args) {", `args) throws Exception { ${code}`);

testWith("javac")("the example download goes to the gradebook, and its replay commands work when pasted", async () => {
  const example = (name) => path.join(root, "examples/lms", name);
  const options = { cwd: scratch(), env: { PLAYGRADE_SANDBOX: "auto" } };
  const grade = ["grade", example("project.yaml"), example("download.zip"), "--roster", example("gradebook.csv")];
  const first = await playgrade([...grade, "--junit", "junit.xml"], options);
  expect(first).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("4 graded, 1 to review, 1 missing") });
  const read = (name) => readFileSync(path.join(options.cwd, name), "utf8");
  expect(read("junit.xml")).toMatch(/classname="Student Four \(304\)" name="graded" time="0"><skipped/);

  const elsewhere = { ...options, env: { ...options.env, TZ: "Pacific/Auckland", LC_ALL: "tr_TR.UTF-8" } };
  const second = await playgrade([...grade, "--overrides", example("decisions.csv")], elsewhere);
  expect(second.stderr).not.toContain("grading");
  expect(second.stdout).toContain(
    "last run:\n  Student Three (303): 79 → 89\n  Student Four (304): not graded → 80\n\n",
  );
  await playgrade(["export", "playgrade-results", "--to", "d2l", "--gradebook", example("gradebook.csv")], options);
  expect(read("playgrade-results/d2l-import.csv").match(/[\d.]+(?=,#$)/gm)).toEqual([
    "50",
    "42.5",
    "44.5",
    "40",
    "45",
    "0",
  ]);

  const { checks } = resultsIn(options.cwd, "playgrade-results").submissions.find(({ id }) => id === "302");
  const { replay, evidence } = checks.find(({ id }) => id === "ending");
  const pasted = await execa("sh", ["-c", `playgrade() { "$0" "$CLI" "$@"; }; ${replay}`, process.execPath], {
    ...options,
    env: { ...options.env, CLI: bin },
  });
  expect(pasted.stdout).toContain(`>>| ${evidence.lines[evidence.marked]}`);
});

function processesUsing(folder) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && commandOf(pid).includes(folder));
}

testWith("javac", "bwrap")(
  "a killed run on one job resumes to the results of two jobs among unruly programs",
  async () => {
    const outside = scratch({ "answers.txt": "private words" });
    const unruly = {
      spins: starting(
        "double sum = 0; for (long i = 0; i < 5_000_000_000L; i++) sum += Math.sin(i); System.out.println(sum);",
      ),
      floods: starting('for (int i = 0; i < 5_000_000; i++) System.out.println("again and again");'),
      eats: starting("System.out.println(new long[1 << 27].length);"),
      spawns: starting('for (int i = 0; i < 100; i++) new ProcessBuilder("sleep", "20").start();'),
      halts: CORRECT.replace("blood -= arrow;", "blood -= arrow; if (arrow == 2) Runtime.getRuntime().halt(1);"),
      reads: starting(`System.out.println(new Scanner(new java.io.File("${outside}/answers.txt")).nextLine());`),
      writes: starting(`new java.io.FileWriter("${outside}/mark.txt").close();`),
    };
    const clean = { a: CORRECT, n: CORRECT.replace("blood <= 0", "blood < 0") };
    const filesOf = (folder, programs) =>
      Object.entries(programs).map(([id, text]) => [`${folder}/${id}/Vampire.java`, text]);
    const cwd = scratch({
      "a.yaml": "game: vampire-hunt\nlimits: { replySeconds: 1 }\n",
      ...Object.fromEntries([...filesOf("clean", clean), ...filesOf("unruly", unruly)]),
    });
    const temporary = scratch();
    const options = { cwd, env: { TMPDIR: temporary, PLAYGRADE_SANDBOX: "require" } };
    const patiently = { timeout: 300_000, interval: 20 };
    const saved = path.join(cwd, "playgrade-results/.playgrade");

    const killed = playgrade(["grade", "a.yaml", "clean", "--jobs", "1"], options);
    await vi.waitUntil(() => existsSync(saved) && readdirSync(saved).some((name) => name.endsWith(".json")), patiently);
    await vi.waitUntil(() => processesUsing(temporary).length > 1, patiently);
    killed.kill("SIGKILL");
    expect((await killed).signal).toBe("SIGKILL");
    await vi.waitUntil(() => processesUsing(temporary).length + readdirSync(temporary).length === 0, patiently);
    const resumed = await playgrade(["grade", "a.yaml", "clean", "--jobs", "1", "--json"], options);
    expect(resumed.stderr).toContain("Grading 1 submission.");
    const expected = JSON.parse(resumed.stdout).submissions;
    expect(expected.map(({ score }) => score)).toEqual([100, 90]);

    const again = scratch();
    const inputs = ["a.yaml", "clean", "unruly"].map((name) => path.join(cwd, name));
    const mixed = await playgrade(["grade", ...inputs, "--jobs", "2", "--json"], { ...options, cwd: again });
    const { submissions } = JSON.parse(mixed.stdout.replaceAll(`${cwd}/`, ""));
    expect(submissions.filter(({ id }) => id in clean)).toEqual(expected);
    for (const id of Object.keys(unruly)) {
      const failed = submissions.find((one) => one.id === id).checks.filter(({ status }) => status === "fail");
      expect(
        failed.map((check) => check.id),
        id,
      ).toContain(id === "halts" ? "ending" : "runs");
    }
    expect(mixed.stdout).not.toContain("private words");
    expect(readdirSync(outside)).toEqual(["answers.txt"]);
  },
);

test("a machine without a sandbox or a JDK stops the run, and charges nobody", async () => {
  const options = {
    cwd: scratch({ "class/s1/Vampire.java": CORRECT }),
    env: { PATH: "", JAVA_HOME: "", PLAYGRADE_SANDBOX: "" },
  };
  const unsafe = await playgrade(["grade", "vampire-hunt", "class"], options);
  expect(unsafe).toMatchObject({ exitCode: 3, stderr: expect.stringMatching(/bubblewrap.*--sandbox off/) });
  const noJdk = await playgrade(["grade", "vampire-hunt", "class", "--sandbox", "off"], options);
  expect(noJdk).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("need a JDK") });
  expect(existsSync(path.join(options.cwd, "playgrade-results/results.json"))).toBe(false);
});

test("shards are cut and merged from the command line, and a student without a program is told so", async () => {
  const options = {
    cwd: scratch({ "c/one_1_text.html": "a", "c/two_2_link.html": "b" }),
    env: { PLAYGRADE_SANDBOX: "off" },
  };
  const shard = (part) => playgrade(["grade", "vampire-hunt", "c", "--shard", part, "--out", `p${part[0]}`], options);
  const [, , wrong] = await Promise.all(["1/2", "2/2", "3/2"].map(shard));
  expect(wrong).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--shard cannot be "3/2"') });
  const { submissions } = JSON.parse((await playgrade(["merge", "p1", "p2", "--json"], options)).stdout);
  expect(submissions.map(({ id, score }) => [id, score])).toEqual([
    ["1", 0],
    ["2", 0],
  ]);
  expect(submissions[0].checks[0]).toMatchObject({
    status: "fail",
    message: expect.stringMatching(/source file was found/),
  });
});

test("work with no program is listed, and a score above the maximum is warned of", async () => {
  const cwd = scratch({
    "class/one/entry.html": "<p>See my link</p>",
    "class/two/entry.html": "<p>See mine</p>",
    "class/three/entry.html": "<p>And mine</p>",
    "o.csv": "student,check,points,reason\ntwo,total,450,\nthree,total,100,\n",
  });
  const args = ["grade", "vampire-hunt", "class", "--overrides", "o.csv", "--sandbox", "off"];
  const { stdout, stderr } = await playgrade(args, { cwd });
  expect(stdout).toMatch(/No program was found.*\n {2}one: 0\n\n/);
  expect(stderr.match(/\w+ now has .* of 100/g)).toEqual(["two now has 450, above the maximum of 100"]);
});
