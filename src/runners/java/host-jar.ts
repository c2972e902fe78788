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

/** Puts the compiled host in the workspace: from the cache, or else built now. */
export async function hostJar(jdk: Jdk, workspace: Workspace): Promise<string> {
  const folder = packagePath("assets/java-host");
  const sources = readdirSync(folder)
    .sort()
    .map((name) => path.join(folder, name));
  const hash = createHash("sha256").update(`${jdk.home}\n${jdk.version}\n`);
  for (const source of sources) hash.update(readFileSync(source));
  const cache = cacheFolder();
  const cached = cache && path.join(cache, `host-${hash.digest("hex").slice(0, 20)}.jar`);
  if (cached && existsSync(cached)) return workspace.write("host.jar", readFileSync(cached));
  const jar = await compile(jdk, sources, workspace.makeFolder("host"));
  if (cached) storeInCache(cached, jar);
  return workspace.write("host.jar", jar);
}

async function compile(jdk: Jdk, sources: string[], folder: string): Promise<Buffer> {
  const flags = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline", "-proc:none", "-nowarn"];
  const javac = path.join(jdk.home, "bin", "javac");
  const result = await execa(javac, [...flags, "-cp", folder, "-d", folder, ...sources], { reject: false, all: true });
  if (result.failed) {
    throw new MachineError(`${javac} cannot compile playgrade's Java host. Reinstall the JDK.\n${result.all ?? ""}`);
  }
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  for (const name of readdirSync(path.join(folder, "playgrade/host"))) {
    const entry = `playgrade/host/${name}`;
    zip.addBuffer(readFileSync(path.join(folder, entry)), entry, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}
