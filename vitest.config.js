import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Many tests start JVMs, and CI machines are small. No test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // A test often waits for its program, so a third worker keeps two cores busy.
    maxWorkers: 3,
  },
});
