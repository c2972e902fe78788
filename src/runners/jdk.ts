import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { MachineError } from "../engine/errors.js";
import { executableName, findExecutable, isExecutable } from "./find-executable.js";
import { otherTools } from "./other-tools.js";

export interface Jdk {
  home: string;
  version: string;
  /** 8, 17, 25. */
  major: number;
}

export const INSTALL_JDK =
  'Install one, version 8 or later ("sudo apt install default-jdk-headless" on Debian or Ubuntu, "brew install --cask temurin" on macOS, "winget install EclipseAdoptium.Temurin.25.JDK" on Windows), or set JAVA_HOME to its folder.';

/** The version of the JDK that would run Java submissions, or null where there is none. */
export async function jdkVersion(): Promise<string | null> {
  return (await findJdk())?.version ?? null;
}

export async function requireJdk(): Promise<Jdk> {
  const jdk = await findJdk();
  if (jdk === undefined) throw new MachineError(`Java programs need a JDK, and none was found. ${INSTALL_JDK}`);
  return jdk;
}

const found = new Map<string, Promise<Jdk | undefined>>();

export function findJdk(): Promise<Jdk | undefined> {
  const { JAVA_HOME } = process.env;
  const named = JAVA_HOME && path.resolve(JAVA_HOME, "bin", executableName("javac"));
  const javac = named && isExecutable(named) ? named : findExecutable("javac");
  return javac === undefined ? Promise.resolve(undefined) : jdkOf(javac);
}

/** The newest JDK on the machine, if it is newer than `usual`. */
export async function newerJdk(usual: Jdk): Promise<Jdk | undefined> {
  const all = await Promise.all(otherTools("javac").map(jdkOf));
  return all
    .flatMap((jdk) => (jdk && jdk.major > usual.major ? jdk : []))
    .sort((one, other) => other.major - one.major)[0];
}

function jdkOf(javac: string): Promise<Jdk | undefined> {
  const jdk = found.get(javac) ?? identify(javac);
  found.set(javac, jdk);
  return jdk;
}

async function identify(javac: string): Promise<Jdk | undefined> {
  const home = path.dirname(path.dirname(realpathSync(javac)));
  const release = path.join(home, "release");
  const version = existsSync(release) && /^JAVA_VERSION="(.+)"/m.exec(readFileSync(release, "utf8"))?.[1];
  if (version) return describe(home, version);
  // A version manager's shim, or the stub that macOS has with or without a JDK: only the JVM knows where it lives.
  const { stderr } = await execa(javac, ["-J-XshowSettings:properties", "-version"], { reject: false });
  const property = (name: string) => new RegExp(`^\\s*java\\.${name} = (.+)`, "m").exec(stderr ?? "")?.[1];
  const runtime = property("home");
  const reported = property("version");
  return runtime && reported ? describe(runtime.replace(/[\\/]jre$/, ""), reported) : undefined;
}

function describe(home: string, version: string): Jdk | undefined {
  const major = Number.parseInt(version.replace(/^1\./, ""), 10);
  return major >= 8 ? { home, version, major } : undefined;
}
