import { type ChildProcess, execFile } from "node:child_process";
import path from "node:path";

/** Kills a child that leads a process group, and the rest of the group. Windows has no groups, but knows descendants. */
export function killTree(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (process.platform !== "win32") {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The group has already gone.
    }
  } else if (exitCode === null && signalCode === null) {
    // By its whole path, since Windows looks in the current folder first, which may be a student's.
    const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    execFile(taskkill, ["/F", "/T", "/PID", String(pid)], { windowsHide: true }, () => child.kill());
  }
}
