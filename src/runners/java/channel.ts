import type { ChildProcess, StdioOptions } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";

/** How playgrade and the Java host reach each other. See assets/java-host/Channel.java. */
interface Channel {
  flags: string[];
  stdio: StdioOptions;
  /** `logs` carry what the JVM itself has to say. */
  streamsOf(child: ChildProcess): { requests: Writable; answers: Readable; logs: (Readable | null)[] };
}

const OWN_DESCRIPTOR: Channel = {
  flags: [],
  stdio: ["ignore", "pipe", "pipe", "pipe"],
  streamsOf: ({ stdio, stdout, stderr }) => ({
    requests: stdio[3] as Duplex,
    answers: stdio[3] as Duplex,
    logs: [stdout, stderr],
  }),
};

const STANDARD_STREAMS: Channel = {
  flags: ["-Dplaygrade.standardStreams=true", "-XX:+DisplayVMOutputToStderr"],
  stdio: "pipe",
  streamsOf: ({ stdin, stdout, stderr }) => ({
    requests: (stdin as Writable).on("error", () => {}),
    answers: stdout as Readable,
    logs: [stderr],
  }),
};

export function hostChannel(): Channel {
  return process.platform === "win32" ? STANDARD_STREAMS : OWN_DESCRIPTOR;
}
