import type { z } from "zod";

/** `value` without the slips that zod found and that have one meaning: a number in quotes, or a keyword in capitals. */
export function withoutSlips(value: Record<string, unknown>, issues: readonly z.core.$ZodIssue[]): unknown {
  const mended = structuredClone(value);
  for (const issue of issues) {
    const meant = typeof issue.input === "string" ? meaningOf(issue.input, issue) : undefined;
    const key = issue.path.at(-1);
    if (meant === undefined || key === undefined) continue;
    Reflect.set(
      issue.path.slice(0, -1).reduce<object>((inner, step) => Reflect.get(inner, step), mended),
      key,
      meant,
    );
  }
  return mended;
}

function meaningOf(input: string, issue: z.core.$ZodIssue): unknown {
  const text = input.normalize("NFKC").trim().toLowerCase();
  if (issue.code === "invalid_value") return issue.values.find((word) => word === text.replace(/\.$/, ""));
  const wantsNumber = issue.code === "invalid_type" && issue.expected === "number";
  return wantsNumber && /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
}
