import { defineConfig } from "vitest/config";

// These play whole classes and would take `.ci/run` past fifteen minutes, so `npm run test:long` has them.
const LONG = [
  "test/corpus/corpus.test.ts",
  "test/examples/demo.test.ts",
  "test/examples/homework.test.ts",
  "test/runners/languages.test.ts",
];

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === "long" ? { include: LONG } : { include: ["test/**/*.test.ts"], exclude: LONG }),
    setupFiles: ["test/support/setup.ts"],
    // Many tests start JVMs, and CI machines are small. No test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
}));
