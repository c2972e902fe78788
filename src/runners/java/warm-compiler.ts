// Most of the time that javac takes is its own start. A thread that grades many submissions therefore keeps one JVM that
// only compiles. It is confined as a student's is, sees no submission's folder, and never runs or loads their code.
import type { RunSettings } from "../contract.js";
import type { Jdk } from "../jdk.js";
import { Workspace } from "../workspace.js";
import { prepareHost } from "./host.js";
import { type Death, type HostMessage, Jvm } from "./jvm.js";

export type Compile = (request: object, seconds: number) => Promise<HostMessage | Death>;

interface Kept {
  workspace: Workspace;
  jvm?: Jvm;
  isBusy: boolean;
}

let kept: Map<string, Kept> | undefined;

/** From now on. The JVMs end with `closeWarmCompilers`, or else with the thread. */
export function keepCompilersWarm(): void {
  kept ??= new Map();
}

export async function closeWarmCompilers(): Promise<void> {
  const all = [...(kept?.values() ?? [])];
  kept = undefined;
  await Promise.all(all.map(({ workspace }) => workspace.close()));
}

/** Compiles for the submission in `own`, where compilers are kept warm. It answers "closed" if it cannot. */
export function warmCompiler(jdk: Jdk, own: Workspace, { limits, hidden }: RunSettings): Compile | undefined {
  const { confinement } = own;
  // Under a shared account, a student's program could reach it.
  if (kept === undefined || confinement.account) return undefined;
  const key = JSON.stringify([jdk.home, confinement.kind, limits, hidden]);
  const warm = kept.get(key) ?? { workspace: new Workspace(confinement, hidden), isBusy: false };
  kept.set(key, warm);
  return async (request, seconds) => {
    if (warm.isBusy) return "closed";
    warm.isBusy = true;
    try {
      warm.jvm ??= new Jvm(await prepareHost(jdk, warm.workspace), warm.workspace, limits);
      return await warm.jvm.exchange(request, seconds);
    } finally {
      warm.isBusy = false;
    }
  };
}
