import { unknownName } from "../engine/names.js";

export interface Call {
  /** The words after "playgrade". */
  args: readonly string[];
  /** Such as "grade <assignment> <class..>". */
  usage: string | undefined;
  flags: readonly string[];
}

/** The parser's complaint about a call, in words for somebody who has never written a parser. */
export function explainUsage(complaint: string, call: Call): string {
  const command = call.usage === undefined ? "" : `${call.args[0]} `;
  return `${reworded(complaint, call).replace(/([^.?])$/, "$1.")} See "playgrade ${command}--help".`;
}

function reworded(complaint: string, { args, usage, flags }: Call): string {
  const [, kind, detail = ""] = /^(.*?)s?: (.*)$/.exec(complaint) ?? [];
  const [first = ""] = detail.split(", ");
  switch (kind) {
    case "Not enough non-option argument":
      return `Something is missing. The command is: playgrade ${usage}`;
    case "Missing required argument":
      return `This command needs --${first}`;
    case "Not enough arguments following":
      return `--${first} needs a value after it`;
    case "Unknown argument":
      return args.includes(detail) || args.includes(first)
        ? `There is no place for "${first}" in this command. If it is part of a path, put quotes around the whole path`
        : unknownName("flag", `${first.length > 1 ? "--" : "-"}${first}`, flags);
    default:
      return complaint;
  }
}
