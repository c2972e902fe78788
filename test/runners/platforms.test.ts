import { chmodSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { bubblewrapMend } from "../../src/runners/confinement/bubblewrap-mends.js";
import { systemSandbox } from "../../src/runners/confinement/confinement.js";
import { seatbeltCommand } from "../../src/runners/confinement/seatbelt.js";
import { selfTest } from "../../src/runners/confinement/self-test.js";
import { DEFAULT_LIMITS } from "../../src/runners/limits.js";
import { resolveSandbox } from "../../src/runners/sandbox.js";
import { testWith } from "../support/tools.js";
import { playgrade, scratch } from "../support/workspace.js";

function pretendToBe(platform) {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", real));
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
