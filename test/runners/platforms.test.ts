import { chmodSync, existsSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { shellWord } from "../../src/files/printable.js";
import { TemporaryFolder } from "../../src/files/temporary-folder.js";
import { bubblewrapMend } from "../../src/runners/confinement/bubblewrap-mends.js";
import { systemSandbox } from "../../src/runners/confinement/confinement.js";
import { seatbeltCommand } from "../../src/runners/confinement/seatbelt.js";
import { selfTest } from "../../src/runners/confinement/self-test.js";
import { findExecutable } from "../../src/runners/find-executable.js";
import * as channel from "../../src/runners/java/channel.js";
import { DEFAULT_LIMITS } from "../../src/runners/limits.js";
import { crashIn } from "../../src/runners/processes/endings.js";
import { resolveSandbox } from "../../src/runners/sandbox.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";
import { dice, javaMenu, open, play, setEnv } from "./support.js";

function pretendToBe(platform) {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: platform });
  const restore = () => void Object.defineProperty(process, "platform", real);
  onTestFinished(restore);
  return restore;
}

testWith("bwrap")(
  "the self-test passes a sandbox that holds, and names each way out of one that does not",
  async () => {
    const { wrap } = await systemSandbox();
    expect(await selfTest(wrap)).toBeUndefined();
    const online = (command, access) => wrap(command, access).filter((flag) => flag !== "--unshare-net");
    expect(await selfTest(online)).toBe("a program could use the network");
    expect(await selfTest((command, access) => wrap(command, { ...access, hidden: [] }))).toBe(
      "a program could read a hidden file",
    );
    expect(await selfTest((command) => [...command])).toMatch(/your files, .*hidden.*outside.*source.*network.*signal/);
    expect(await selfTest(() => ["true"])).toBe("a program could not read its own files");
    expect(await selfTest(() => ["/bin/sh", "-c", "echo bad rule >&2; exit 65"])).toMatch(/could not start.*bad rule/);
  },
);

test("the macOS command hides paths after showing them, and takes no name for a rule", async () => {
  const odd = 'a") (allow default) ("';
  const top = realpathSync(scratch({ [`${odd}/key.py`]: "", "box/work/file": "" }));
  const at = (name) => path.join(top, name);
  symlinkSync(at(`${odd}/key.py`), at("link"));
  const [program, , profile, ...rest] = seatbeltCommand(["/bin/bash", "-c", "ulimit -f"], {
    limits: DEFAULT_LIMITS,
    cwd: at("box/work"),
    readable: [at(odd), at("missing")],
    writable: [],
    hidden: [at("link")],
    workspace: { folder: at("box"), scratch: at("box/work") },
  });
  expect(program).toBe("/usr/bin/sandbox-exec");
  expect(profile).toMatch(/^\(version 1\)\n\(deny default\)\n/);
  expect(profile).not.toMatch(/network|allow default/);
  expect(profile.split("(").length).toBe(profile.split(")").length);
  expect(profile.split("\n").slice(-4)).toEqual([
    '(allow file-read* (subpath (param "PATH_0")))',
    '(deny file-read* (subpath (param "PATH_1")))',
    '(allow file-read* (subpath (param "PATH_2")))',
    '(allow file-read* file-write* (subpath (param "PATH_3")))',
  ]);
  const places = [odd, `${odd}/key.py`, "box", "box/work"];
  expect(rest.splice(0, 4)).toEqual(places.map((name, index) => `-DPATH_${index}=${at(name)}`));
  expect((await execa(rest[0], rest.slice(1))).stdout).toBe(String(16 * 1024));
});

test.skipIf(process.platform === "darwin")("a macOS sandbox that fails its self-test is no sandbox", async () => {
  pretendToBe("darwin");
  await expect(resolveSandbox("require", () => {})).rejects.toThrow(/failed its self-test: it could not start/);
  expect(await resolveSandbox("auto", () => {})).toBe(false);
});

test("on Windows, grading a class needs WSL 2 or a container", async () => {
  pretendToBe("win32");
  await expect(resolveSandbox("require", () => {})).rejects.toThrow(/needs WSL 2 or a container.*--sandbox off/);
});

test("on Windows, a command or a C program says what it needs", async () => {
  const folder = scratch({ "game.c": "int main() {}" });
  pretendToBe("win32");
  for (const source of [{ command: "game" }, { path: folder }])
    await expect(open(source)).rejects.toMatchObject({ name: "MachineError", message: expect.stringMatching(/WSL 2/) });
});

test("Windows has its own file names, quotes, paths in crashes and clean-up", async () => {
  const PATH = scratch({ javac: "", "javac.exe": "" });
  for (const name of ["javac", "javac.exe"]) chmodSync(path.join(PATH, name), 0o755);
  setEnv({ PATH });
  pretendToBe("win32");
  expect(findExecutable("javac")).toBe(path.join(PATH, "javac.exe"));
  expect(["C:\\hw\\a.py", "O'Neil $x; \u2019"].map(shellWord)).toEqual(["C:\\hw\\a.py", "'O''Neil $x; \u2019\u2019'"]);
  const frames = '  File "src\\game.py", line 3, in f\n  File "Lib\\random.py", line 9, in g\n';
  expect(crashIn(`Traceback (most recent call last):\n${frames}ValueError: x\n`)).toEqual({
    thrown: "ValueError",
    problem: "it raised ValueError at game.py:3",
  });
  const folder = new TemporaryFolder();
  writeFileSync(path.join(folder.path, "file"), "");
  await folder.remove();
  expect(existsSync(folder.path)).toBe(false);
});

testWith("javac")("Java plays over its standard streams, as on Windows, whatever else uses them", async () => {
  const restore = pretendToBe("win32");
  const spy = vi.spyOn(channel, "hostChannel");
  spy.mockReturnValue(channel.hostChannel());
  onTestFinished(() => spy.mockRestore());
  restore();
  const cases = {
    child: 'new ProcessBuilder("sh", "-c", "cat; printf {}").inheritIO().start().waitFor(); say(in.nextLine());',
    memory: "say(new long[50 << 20].length);",
  };
  const { program } = await open(javaMenu(cases));
  expect(await play(program, ["child", "é"])).toEqual({ output: "é\n", state: "exited" });
  expect((await play(program, ["memory"])).problem).toBe("it ran out of memory");
  expect(await program.start(dice)).toEqual({ output: "? ", state: "waiting" });
  expect(spy).toHaveBeenCalledTimes(2);
});

test.each([
  [{ "/proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1" }, /Ubuntu 24\.04.*apparmor_parser -r/s],
  [{ "/proc/sys/kernel/unprivileged_userns_clone": "0" }, /sysctl -w kernel.unprivileged_userns_clone=1/],
  [{ "/proc/sys/user/max_user_namespaces": "0" }, /sysctl -w user.max_user_namespaces=15000/],
  [{ "/proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1", "/.dockerenv": "" }, /PLAYGRADE_RUN_AS/],
  [{}, /version 0.5 or later/],
])("bubblewrap's mend follows the machine's settings: %o", (files, mend) => {
  expect(bubblewrapMend("/bin/sh", "No permissions", (file) => files[file])).toMatch(mend);
});

test.runIf(process.platform === "linux")("doctor knows what bubblewrap says on Ubuntu 24.04", async () => {
  const PATH = realpathSync(
    scratch({ bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1' }),
  );
  chmodSync(path.join(PATH, "bwrap"), 0o755);
  const { stdout } = await playgrade(["doctor"], { env: { PATH, JAVA_HOME: "" } });
  expect(stdout).toContain(`profile playgrade-bwrap "${PATH}/bwrap" flags=(unconfined) { userns, }' | sudo tee`);
});
