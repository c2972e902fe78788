import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { withSteadyShapes } from "./scripts/build/steady-shapes.js";

// Each of these grades many whole programs, so `npm run test:long` has them. `.ci/run` runs both.
const LONG = [
  "test/corpus/corpus.test.ts",
  "test/examples/demo.test.ts",
  "test/examples/homework.test.ts",
  "test/grading/engine-as-student.test.ts",
  "test/grading/several-bugs.test.ts",
  "test/runners/languages.test.ts",
  "test/solution/fairness.test.ts",
  "test/solution/other-decks.test.ts",
  "test/solution/other-dice.test.ts",
  "test/solution/other-odds.test.ts",
  "test/solution/own-words.test.ts",
];
// Started first, so that the run does not end with one of them on one core.
const SLOWEST =
  /test\/(corpus\/|docs\.test|packaging\/|assignment\/|grading\/|review\/|cli\/commands\/grade|library\/|authoring\/|solution\/)/;
// A limit is only there to end a test that hangs. No test asserts on time, and the machine may be small and busy.
const HANG = 15 * 60_000;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      /(docs|corpus|other-dice)\.test\.ts$/.test(moduleId) ? 2 : Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => rank(other) - rank(one));
  }
}

/** Tests run the sources as the build leaves them. */
const steadyShapes = {
  name: "steady-shapes",
  transform: { filter: { id: /\/src\/.*\.ts$/ }, handler: (code) => ({ code: withSteadyShapes(code), map: null }) },
};

const all = readdirSync("test", { recursive: true })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"));
const mocks = (file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(file, "utf8"));

export default defineConfig(({ mode }) => {
  const files = mode === "long" ? LONG : all.filter((file) => !LONG.includes(file));
  const project = (name, isolate) => ({
    plugins: [steadyShapes],
    test: {
      name,
      isolate,
      include: files.filter((file) => mocks(file) === isolate),
      setupFiles: ["test/support/setup.ts"],
      testTimeout: HANG,
      hookTimeout: HANG,
      expect: { poll: { timeout: HANG / 5 } },
    },
  });
  return {
    test: {
      // Files share a process, and so its loaded modules and found tools, unless they replace a module.
      projects: [project("shared", false), project("mocked", true)],
      sequence: { sequencer: SlowestFirst },
      // A grading keeps about one core busy, and often waits.
      maxWorkers: Math.min(availableParallelism() + 1, 8),
    },
  };
});
