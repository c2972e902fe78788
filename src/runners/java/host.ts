import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { execa } from "execa";
import { MachineError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { cacheFolder, storeInCache } from "../cache.js";
import type { Jdk } from "../jdk.js";
import type { Workspace } from "../workspace.js";

export interface Host {
  jdk: Jdk;
  /** In the workspace. */
  jar: string;
  /** The compiler's classes, ready to be mapped into a JVM. It takes about a third off the time to build. */
  archive?: string;
}

/** The compiled host: from the cache, or else built now. */
export async function prepareHost(jdk: Jdk, workspace: Workspace): Promise<Host> {
  const folder = packagePath("assets/java-host");
  const sources = readdirSync(folder)
    .filter((name) => jdk.major > 8 || name !== "module-info.java")
    .sort()
    .map((name) => path.join(folder, name));
  const cache = cacheFolder();
  const hash = createHash("sha256").update(`${jdk.home}\n${jdk.version}\n`);
  const cachePath = (extension: string) =>
    cache && path.join(cache, `${hash.copy().digest("hex").slice(0, 20)}.${extension}`);
  // Another user cannot read the cache.
  const archive = jdk.major >= 11 && !workspace.confinement.account ? cachePath("jsa") : undefined;
  for (const source of sources) hash.update(readFileSync(source));
  const cached = cachePath("jar");

  let jar: Buffer | undefined = cached && existsSync(cached) ? readFileSync(cached) : undefined;
  if (jar === undefined) {
    const output = workspace.makeFolder(`host${jdk.major}`);
    const needsArchive = archive !== undefined && !existsSync(archive);
    const classList = path.join(output, "classes.txt");
    jar = await compile(jdk, [...(needsArchive ? [`-J-XX:DumpLoadedClassList=${classList}`] : []), ...sources], output);
    if (needsArchive) await storeArchive(jdk, classList, archive);
    if (cached) storeInCache(cached, jar);
  }
  return { jdk, jar: workspace.write("host.jar", jar), archive: archive && existsSync(archive) ? archive : undefined };
}

/** A JDK that cannot make one goes without. */
async function storeArchive(jdk: Jdk, classList: string, archive: string): Promise<void> {
  const draft = `${classList}.jsa`;
  const flags = ["-Xshare:dump", "-XX:+UseSerialGC", "-Xmx128m", `-XX:SharedClassListFile=${classList}`];
  const options = { reject: false, stdio: "ignore", cwd: path.dirname(draft), env: { CLASSPATH: undefined } } as const;
  const { failed } = await execa(
    path.join(jdk.home, "bin", "java"),
    [...flags, `-XX:SharedArchiveFile=${draft}`],
    options,
  );
  if (!failed && existsSync(draft)) storeInCache(archive, readFileSync(draft));
}

async function compile(jdk: Jdk, args: string[], folder: string): Promise<Buffer> {
  const flags = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline", "-proc:none", "-nowarn"];
  const javac = path.join(jdk.home, "bin", "javac");
  const result = await execa(javac, [...flags, "-cp", folder, "-d", folder, ...args], { reject: false, all: true });
  if (result.failed) {
    throw new MachineError(`${javac} cannot compile playgrade's Java host. Reinstall the JDK.\n${result.all ?? ""}`);
  }
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  const classes = readdirSync(path.join(folder, "playgrade/host")).map((name) => `playgrade/host/${name}`);
  for (const entry of jdk.major > 8 ? ["module-info.class", ...classes] : classes) {
    zip.addBuffer(readFileSync(path.join(folder, entry)), entry, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}
