// What the command line and the library agree on. It lies here because `--help` loads nothing of the library.

export const DEFAULT_SEED = 1;
export const DEFAULT_RESULTS_FOLDER = "playgrade-results";

/** The least and the most that each numeric option may be. */
export const RANGES = {
  seed: [0, Number.MAX_SAFE_INTEGER],
  bugs: [0, Number.MAX_SAFE_INTEGER],
  jobs: [1, 256],
  games: [1, 1e12],
  precision: [0.0001, 1],
} as const;
