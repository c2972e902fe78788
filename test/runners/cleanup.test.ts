import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";
import { testWith } from "../support/tools.js";
import { playgrade, root, scratch } from "../support/workspace.js";
import { javaMenu, open, play, pythonMenu, setEnv } from "./support.js";

const programs = {
  javac: javaMenu({ go: 'new ProcessBuilder("sleep", "300").start(); in.next(); while (in != null);' }),
  python3: pythonMenu({
    go: 'os.fork() or sys.exit(__import__("select").select([], [], [], 300)); input(); exec("while 1: pass")',
  }),
};

/** Shorter than the programs' own sleeps, so that a process that was left is still there to be seen. */
const PATIENTLY = { timeout: 120_000 };

/** The processes whose environment names `folder`, as that of everything that runs for a submission under it does. */
function processesUnder(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "latin1").includes(`${folder}/playgrade-`);
    } catch {
      return false;
    }
  });
}

function temporaryFolder() {
  const folder = scratch();
  chmodSync(folder, 0o755);
  return folder;
}

for (const [tool, files] of Object.entries(programs)) {
  for (const sandboxed of [false, true]) {
    const test = testWith(tool, "bwrap");
    const kind = `${tool}, ${sandboxed ? "in" : "outside"} the sandbox`;

    test(`close() leaves no process and no file (${kind})`, async () => {
      const [submission, temporary] = [scratch(files), temporaryFolder()];
      setEnv({ TMPDIR: temporary });
      const opened = await open({ path: submission }, { sandboxed });
      await play(opened.program, ["go"]);
      expect(processesUnder(temporary).length).toBeGreaterThan(1);
      await opened.close();
      expect(readdirSync(temporary)).toEqual([]);
      await expect.poll(() => processesUnder(temporary), PATIENTLY).toEqual([]);
    });

    test(`nothing survives kill -9 of playgrade (${kind})`, async () => {
      const temporary = temporaryFolder();
      const built = (name) => JSON.stringify(pathToFileURL(path.join(root, "dist/runners", name)));
      const script = `
        const { openProgram } = await import(${built("open-program.js")});
        const limits = { ...(await import(${built("limits.js")})).DEFAULT_LIMITS, replySeconds: 300 };
        const { program } = await openProgram({ path: process.argv[1] }, { sandboxed: ${sandboxed}, limits });
        await program.start({ seed: 1, index: 0 });
        await program.type("go");
        program.type("spin");
        console.log("spinning");`;
      const options = { env: { TMPDIR: temporary }, reject: false };
      const grader = execa(process.execPath, ["--input-type=module", "-e", script, scratch(files)], options);
      onTestFinished(() => grader.kill("SIGKILL"));
      await once(grader.stdout, "data");
      expect(processesUnder(temporary).length).toBeGreaterThan(1);
      grader.kill("SIGKILL");
      await expect.poll(() => [...processesUnder(temporary), ...readdirSync(temporary)], PATIENTLY).toEqual([]);
    });
  }
}

for (const signal of ["SIGINT", "SIGKILL"]) {
  testWith("python3")(`${signal} leaves no copy of the submission behind a check`, async () => {
    const temporary = temporaryFolder();
    const submission = scratch({ "game.py": 'input("? ")\nwhile True: pass' });
    const check = playgrade(["check", "vampire-hunt", submission], { env: { TMPDIR: temporary } });
    onTestFinished(() => check.kill("SIGKILL"));
    await expect.poll(() => processesUnder(temporary).length, PATIENTLY).toBeGreaterThan(0);
    check.kill(signal);
    await check;
    await expect.poll(() => [...processesUnder(temporary), ...readdirSync(temporary)], PATIENTLY).toEqual([]);
  });
}

testWith("javac")("Java works when there is nowhere to cache the host", async () => {
  setEnv({ XDG_CACHE_HOME: path.join(scratch({ file: "" }), "file") });
  const { program } = await open(javaMenu({ go: 'say("hi");' }));
  expect((await play(program, ["go"])).output).toBe("hi\n");
});

testWith("python3")("close() ends a child that has left its process group", async () => {
  const child = 'os.setpgid(0, 0) or sys.exit(__import__("select").select([], [], [], 300))';
  const [submission, temporary] = [scratch(pythonMenu({ go: `os.fork() or ${child}; input()` })), temporaryFolder()];
  setEnv({ TMPDIR: temporary });
  const opened = await open({ path: submission });
  await play(opened.program, ["go"]);
  expect(processesUnder(temporary)).toHaveLength(3);
  await opened.close();
  await expect.poll(() => processesUnder(temporary), PATIENTLY).toEqual([]);
});
