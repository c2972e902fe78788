import { spawn } from "node:child_process";
import { defineCommand, resultsArgument, sandboxOption, textOption, wholeOption } from "../options.js";
import { print, warn } from "../output.js";
import { starterOption } from "./similar.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

export const reviewCommand = defineCommand({
  command: "review [results]",
  describe: "Answer open questions and mark by hand, in your browser",
  builder: (yargs) =>
    yargs
      .positional("results", resultsArgument)
      .options({
        port: wholeOption("port", "The port to listen on [default: 0, which takes a free one]", 0, 65_535),
        open: { type: "boolean", default: true, describe: "Open a browser; --no-open only prints the address" },
        assignment: textOption("The assignment file [default: the one that the class was graded with]"),
        starter: starterOption,
        sandbox: sandboxOption,
      })
      .example("$0 review", "Finish the class that you have just graded"),
  async handler({ results, port = 0, open, assignment, starter, sandbox }) {
    const { serveReview } = await import("../../review/serve.js");
    const { sandboxMode } = await import("../../library/options.js");
    sandboxMode(sandbox, "auto");
    const out = results.replace(/(^|[/\\])results\.json$/, "$1.");
    const server = await serveReview({ out, assignment, starter, sandbox }, port);
    const stopped = untilSignal();
    print(server.address);
    warn(
      "The review app is at that address. Do not share it. Your decisions are saved as you go, and Ctrl+C stops the app.",
    );
    if (open) {
      const browser = spawn(OPENERS[process.platform] ?? "xdg-open", [server.ticket], {
        stdio: "ignore",
        detached: true,
      });
      browser.on("error", () => warn("No browser could be started. Open the address yourself.")).unref();
    }
    await stopped;
    await server.close();
  },
});

/** A second signal ends the process at once. */
function untilSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}
