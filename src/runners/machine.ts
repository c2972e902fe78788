import { execa } from "execa";
import { bubblewrap } from "./confinement/bubblewrap.js";
import { studentAccount } from "./confinement/student-account.js";
import { C, CPP, type Dialect, NOT_ON_WINDOWS } from "./cpp/dialects.js";
import { findExecutable } from "./find-executable.js";
import { findJdk, INSTALL_JDK, newerJdk } from "./jdk.js";
import { findPython, INSTALL_PYTHON, newerPython } from "./python/interpreter.js";
import { sandboxProblem } from "./sandbox.js";

interface Finding {
  name: string;
  isPresent: boolean;
  /** What was found, or how to get it. */
  detail: string;
}

/** What this machine has for running student code. */
export async function examineMachine(): Promise<Finding[]> {
  const [jdk, sandbox, python, c, cpp] = await Promise.all([
    findJdk(),
    examineSandbox(),
    findPython(),
    versionOf(findExecutable(...C.compilers)),
    versionOf(findExecutable(...CPP.compilers)),
  ]);
  const [newJdk, newPython] = await Promise.all([jdk && newerJdk(jdk), python && newerPython(python)]);
  const forJava = newer(newJdk && `${newJdk.version} in ${newJdk.home}`, "a newer JDK from https://adoptium.net");
  const forPython = newer(
    newPython && `${newPython.version} at ${newPython.executable}`,
    "a newer Python from https://www.python.org",
  );
  const finding = (name: string, found: string | undefined, mend: string): Finding => ({
    name,
    isPresent: found !== undefined,
    detail: found ?? mend,
  });
  const compiler = ({ name, install }: Dialect, found: string | undefined): Finding =>
    process.platform === "win32"
      ? finding(name, undefined, NOT_ON_WINDOWS)
      : finding(name, found, `Only for ${name} submissions. ${install}`);
  return [
    finding("JDK", jdk && `${jdk.version} in ${jdk.home}${forJava}`, `Java submissions need a JDK. ${INSTALL_JDK}`),
    sandbox,
    finding(
      "Python",
      python && `${python.version} at ${python.executable}${forPython}`,
      `Only for Python submissions. ${INSTALL_PYTHON}`,
    ),
    compiler(C, c),
    compiler(CPP, cpp),
  ];
}

function newer(found: string | undefined, source: string): string {
  if (found !== undefined) return `; programs that are too new for it get ${found}`;
  return `; for programs that are too new for it, install ${source} or conda-forge, and add its bin folder to the end of your PATH`;
}

async function examineSandbox(): Promise<Finding> {
  const name = "Sandbox";
  const account = studentAccount();
  if (account) return { name, isPresent: true, detail: `programs run as the user ${account.name} (PLAYGRADE_RUN_AS)` };
  const mend = await sandboxProblem();
  if (mend)
    return {
      name,
      isPresent: false,
      detail: `${mend}${mend.includes("\n") ? "\n" : " "}Until then, "grade" needs --sandbox off.`,
    };
  if (process.platform === "darwin") {
    return { name, isPresent: true, detail: "macOS's own, which passed its self-test; it does not limit memory" };
  }
  const { program, hasSize } = await bubblewrap();
  const caveat = hasSize ? "" : "; before 0.7 it limits each file's size, but not their total";
  return { name, isPresent: true, detail: `${await versionOf(program)}${caveat}` };
}

async function versionOf(program: string | undefined): Promise<string | undefined> {
  if (program === undefined) return undefined;
  const { failed, stdout } = await execa(program, ["--version"], { reject: false });
  return failed ? undefined : stdout.split("\n")[0];
}
