import { execaSync } from "execa";
import { test } from "vitest";

const probes = {
  javac: ["javac", "-version"],
  bwrap: ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"],
  chromium: ["chromium", "--version"],
  "clang++": ["clang++", "-stdlib=libc++", "-fuse-ld=lld", "-x", "c++", "-shared", "/dev/null", "-o", "/dev/null"],
  "g++": ["g++", "--version"],
  perl: ["perl", "-v"],
  python3: ["python3", "--version"],
  unzip: ["unzip", "-v"],
  actionlint: ["actionlint", "-version"],
};
const found = new Map();

function has(tool) {
  const [command, ...args] = probes[tool];
  if (!found.has(tool)) found.set(tool, execaSync(command, args, { reject: false }).exitCode === 0);
  return found.get(tool);
}

/** `test`, skipped with a reason where a tool is missing. Under `.ci/run` a missing tool fails instead. */
export function testWith(...tools: (keyof typeof probes)[]) {
  return (name, body, timeout?) =>
    test(
      name,
      async (context) => {
        const missing = tools.filter((tool) => !has(tool)).join(" and ");
        if (missing && process.env.PLAYGRADE_REQUIRE_TOOLS) throw new Error(`${missing} must be installed`);
        if (missing) context.skip(`needs ${missing}`);
        await body(context);
      },
      timeout,
    );
}
