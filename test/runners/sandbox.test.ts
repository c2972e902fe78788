import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { resolveSandbox } from "../../src/runners/sandbox.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { codeOf, dice, enter, javaMenu, open, play, pythonMenu, setEnv } from "./support.js";

const sandboxed = { sandboxed: true };
const tightest = { memoryMb: 256, processes: 32, diskMb: 1, replySeconds: 1 };

/** A folder that any user may read and write, so that only the sandbox can keep a program out. */
function openFolder() {
  const folder = scratch({ "answers.txt": "#error the answers" });
  chmodSync(folder, 0o777);
  return folder;
}

async function listen() {
  const server = createServer((socket) => socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  return server.address().port;
}

const ATTEMPT = `import socket
def attempt(action):
    try: action(); print("done")
    except OSError: print("refused")
def children():
    for _ in range(40): os.fork() or os.execv("/bin/sleep", ["sleep", "20"])
def fill():
    for name in "abc":
        with open(name, "wb") as file: file.write(bytes(500_000))`;

testWith("bwrap", "python3")("the sandbox refuses what works outside it", async () => {
  const [outside, port] = [openFolder(), await listen()];
  setEnv({ COURSE_SECRET: "1" });
  const actions = {
    read: `open("${outside}/answers.txt").read()`,
    write: `open("${outside}/new.txt", "w")`,
    network: `socket.create_connection(("127.0.0.1", ${port}))`,
    children: "children()",
    disk: "fill()",
  };
  const cases = Object.fromEntries(Object.entries(actions).map(([name, code]) => [name, `attempt(lambda: ${code})`]));
  const files = pythonMenu(
    {
      ...cases,
      own: 'attempt(lambda: open(__file__, "a"))',
      memory: "bytearray(400 << 20)",
      who: 'print(os.getuid() != 0, "COURSE_SECRET" in os.environ)',
      parent: "os.kill(os.getppid(), 9); os.read(os.pipe()[0], 1)",
    },
    ATTEMPT,
  );
  const { program } = await open(files, { ...sandboxed, limits: tightest });
  for (const name of [...Object.keys(actions), "own"])
    expect((await play(program, [name])).output, name).toBe("refused\n");
  expect(existsSync(path.join(outside, "new.txt"))).toBe(false);
  expect((await play(program, ["memory"])).problem).toBe("it ran out of memory");
  expect((await play(program, ["parent"])).state).toBe("crashed");
  expect((await play(program, ["who"])).output).toBe("True False\n");
  const free = (await open(files)).program;
  for (const name of Object.keys(actions)) expect((await play(free, [name])).output, name).toBe("done\n");
});

testWith("bwrap", "javac")("Java plays within the tightest limits, and fails alone beyond them", async () => {
  const [outside, port] = [openFolder(), await listen()];
  const cases = {
    read: [`new FileReader("${outside}/answers.txt");`, /FileNotFoundException/],
    write: [`new FileWriter("${outside}/new.txt");`, /FileNotFoundException/],
    network: [`new java.net.Socket("127.0.0.1", ${port});`, /ConnectException/],
    disk: ['new FileOutputStream("big").write(new byte[2 << 20]);', /IOException/],
    threads: ["for (int i = 0; i < 100; i++) new Timer();", /OutOfMemoryError|out of memory/],
    memory: ["say(new long[50 << 20].length);", /out of memory/],
    spin: ["while (in != null);", /neither asked/],
    halt: ['Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0);', /stopped the Java/],
  };
  const { program } = await open(javaMenu(codeOf(cases)), { ...sandboxed, limits: tightest });
  for (const [name, [, problem]] of Object.entries(cases))
    expect((await play(program, [name])).problem, name).toMatch(problem);
  expect(await program.start(dice)).toEqual({ output: "? ", state: "waiting" });
});

testWith("bwrap", "g++")("the compiler is in the sandbox too", async () => {
  const files = { "game.c": `#if __has_include("${openFolder()}/answers.txt")\n#error seen\n#endif\nint main() {}` };
  expect((await open(files, sandboxed)).problem).toBeUndefined();
  expect((await open(files)).details[0]).toMatch(/#error seen/);
});

testWith("bwrap")("a command sees the current folder, and cannot change it", async () => {
  const folder = openFolder();
  const elsewhere = `cat ${openFolder()}/answers.txt`;
  enter(folder);
  await expect(open({ command: elsewhere }, sandboxed)).rejects.toThrow("sees only the current folder");
  setEnv({ TMPDIR: folder });
  const { program } = await open({ command: "cat answers.txt; touch new 2>/dev/null || echo ' refused'" }, sandboxed);
  expect((await program.start(dice)).output).toBe("#error the answers refused\n");
  expect(readdirSync(folder)).not.toContain("new");
});

testWith("bwrap")("hidden paths cannot be read, by any name, in a folder that is shown", async () => {
  const folder = scratch({ "key/a.txt": "a", "key/deep/b.txt": "b", "c.txt": "c", "d.txt": "d", "open.txt": "e" });
  symlinkSync("d.txt", path.join(folder, "link.txt"));
  symlinkSync("key", path.join(folder, "door"));
  enter(folder);
  const command = "cat key/a.txt door/deep/b.txt c.txt d.txt link.txt open.txt 2>/dev/null; true";
  const hidden = ["key", "key/deep/b.txt", path.join(folder, "c.txt"), "link.txt", "missing"];
  // A folder that only its owner may enter is shown entry by entry.
  for (const mode of [0o700, 0o755]) {
    chmodSync(folder, mode);
    const read = async (settings) => (await (await open({ command }, settings)).program.start(dice)).output;
    expect([await read(sandboxed), await read({ ...sandboxed, hidden })]).toEqual(["abcdde", "e"]);
  }
});

testWith("bwrap", "g++")("a hidden path under /usr is kept from the compiler", async () => {
  const files = { "game.c": "#include <glob.h>\nint main() {}" };
  expect((await open(files, sandboxed)).problem).toBeUndefined();
  const { details } = await open(files, { ...sandboxed, hidden: ["/usr/include/glob.h"] });
  expect(details[0]).toMatch(/glob.h: Permission denied/);
});

testWith(
  "javac",
  "python3",
  "g++",
)("PLAYGRADE_RUN_AS runs and compiles as that user", async ({ skip }) => {
  setEnv({ PLAYGRADE_RUN_AS: "nobody" });
  if (process.getuid() !== 0) {
    await expect(resolveSandbox("auto", () => {})).rejects.toThrow("only when playgrade runs as root");
    skip("needs root");
  }
  const secret = path.join(scratch({ "answers.txt": "#error the answers" }), "answers.txt");
  expect(await resolveSandbox("require", () => {})).toBe(false);
  const python = await open(pythonMenu({ read: `open("${secret}")`, memory: "bytearray(600 << 20)" }));
  expect((await play(python.program, ["read"])).problem).toMatch(/PermissionError/);
  expect((await play(python.program, ["memory"])).problem).toBe("it ran out of memory");
  const java = await open(javaMenu({ read: `new FileReader("${secret}");` }));
  expect((await play(java.program, ["read"])).output).toMatch(/Permission denied/);
  expect((await open({ "game.cpp": `#include "${secret}"\nint main() {}` })).details[0]).toMatch(/Permission denied/);
});

test("on a bare machine, each missing tool comes with its mend", async () => {
  const bare = { PATH: scratch(), JAVA_HOME: "" };
  const { stdout, exitCode } = await playgrade(["doctor"], { env: bare });
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /^JDK +missing .*install.*\nSandbox +missing .*bubblewrap.*\nPython +missing .*\nC +missing .*\nC\+\+ +missing /,
  );
  setEnv(bare);
  const warnings = [];
  await expect(resolveSandbox("require", () => {})).rejects.toThrow(/bubblewrap.*--sandbox off/);
  for (const mode of ["auto", "off"]) expect(await resolveSandbox(mode, (text) => warnings.push(text))).toBe(false);
  expect(warnings).toEqual([expect.stringContaining("There is no sandbox")]);
  await expect(open(javaMenu({}))).rejects.toMatchObject({
    name: "MachineError",
    message: expect.stringMatching(/JDK.*apt/),
  });
});

testWith(
  "javac",
  "bwrap",
  "python3",
  "g++",
)("doctor finds what is installed", async () => {
  const { stdout } = await playgrade(["doctor"]);
  expect(stdout).toMatch(/^JDK +ok +\d.*\nSandbox +ok +bubblewrap .*\nPython +ok +3\..*\nC +ok .*\nC\+\+ +ok /);
});
