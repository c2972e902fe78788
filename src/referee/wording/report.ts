import { counted } from "../../engine/words.js";
import type { Ledger } from "../ledger.js";
import type { Place } from "../session.js";

export interface Slip {
  expected: string;
  /** The line that the program printed for it. */
  printed: string | undefined;
  /** Without such a line: the other lines that were printed there, and whether it is printed at other points. */
  others?: readonly string[];
  isElsewhere?: boolean;
  at: Place;
  beside?: Place;
}

/** Messages that no judged turn called for: those that are nowhere in the program, and how many others. */
interface Unseen {
  unwritten?: readonly string[];
  unchecked?: number;
}

/** The verdict on `total` messages, of which `slips` differ. */
export function reportWording(
  ledger: Ledger,
  slips: ReadonlyMap<string, Slip>,
  total: number,
  { unwritten = [], unchecked = 0 }: Unseen = {},
): void {
  const all = [...slips.values()];
  const wrong = slips.size + unwritten.length;
  if (wrong === 0) {
    if (total > 0) ledger.pass("wording", "Every message that came up matches the handout.");
    return;
  }
  const differ = `${slips.size} of ${total} messages ${slips.size === 1 ? "differs" : "differ"} from the handout. Lines marked - were due, and lines marked + are the nearest that the program printed.`;
  const lacks = `${unwritten.length} of the handout's ${total} messages never came up in play, and we did not find their exact words in any code that the program uses.`;
  const more = `${counted(unchecked, "other message")} did not come up in a turn that we could judge, and may differ too.`;
  const shown = all.find(({ printed }) => printed !== undefined) ?? all[0];
  ledger.fail("wording", {
    kind:
      wrong > 3 || slips.size === 0
        ? "many messages differ from the handout"
        : `differs in ${[...slips.keys()].join(", ")}`,
    message: [slips.size && differ, unwritten.length && lacks, unchecked && more].filter(Boolean).join(" "),
    details: [
      ...all.flatMap((slip) => [`- ${slip.expected}`, `+ ${slip.printed ?? instead(slip)}`]),
      ...unwritten.map((text) => `Never came up: ${text}`),
    ],
    credit: 1 - wrong / total,
    at: shown?.at,
    beside: shown?.beside,
  });
}

function instead({ others, isElsewhere }: Slip): string {
  if (isElsewhere) return "(printed at other points, but not at this one)";
  if (others === undefined) return "(we could not tell which line stands for it)";
  const quoted = others.map((line) => `"${line}"`).join(" and ");
  return others.length === 0
    ? "(no line for it at this point)"
    : `(not in these words; around this point the program printed ${quoted})`;
}
