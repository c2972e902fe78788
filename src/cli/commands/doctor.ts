import { defineCommand } from "../options.js";
import { print } from "../output.js";

export const doctorCommand = defineCommand({
  command: "doctor",
  describe: "Show what this machine can run, and how to install the rest",
  builder: (yargs) => yargs.example("$0 doctor", "Check the JDK, the sandbox, Python and the C and C++ compilers"),
  async handler() {
    const { examineMachine } = await import("../../runners/machine.js");
    for (const { name, isPresent, detail } of await examineMachine()) {
      print(`${name.padEnd(9)}${(isPresent ? "ok" : "missing").padEnd(9)}${detail}`, isPresent ? "green" : "yellow");
    }
  },
});
