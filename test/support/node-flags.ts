/**
 * A test runs much code briefly, so optimising it as early as Node 20 would costs a quarter more time than it saves.
 * Later versions have a quicker compiler in between, and do not know this flag.
 */
export const NODE_FLAGS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=700000"] : [];
