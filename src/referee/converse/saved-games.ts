import { type Messages, PLACEHOLDER } from "../../engine/messages.js";
import { TELLS } from "../english.js";
import { Session } from "../session.js";
import { escapePattern } from "../wording/expected-text.js";

/** How to find the typed lines in a terminal's text. */
export interface SavedGameFormat {
  /** The ids of the messages that are prompts. */
  prompts: readonly string[];
  /** The ids of the messages that end a game. */
  endings: readonly string[];
  /** Matches a question in the student's own words. */
  question: RegExp;
  /** Matches the whole of something that a player may type. */
  answer: RegExp;
  /** Puts back line breaks that were lost in pasting. */
  restoreLines?(text: string, messages: Messages): string;
}

// "libra% java Vampire", "me@host:~/hw$", "PS C:\hw> java Game", and what IDEs print around a run.
const SHELL_PROMPT =
  /^(?:\([^)]{1,40}\) )?(?:\[[^\]]{1,80}\]|[\w.@:~/\\-]{0,120}(?: [\w.~/-]{1,60} )?)[%$#](?: +(.*))?$|^(?:PS )?[A-Z]:\\[^>]{0,200}>(.*)$/;
const LAUNCH = /^\s*(?:> )?(?:"?[^\s"]*[\\/])?(?:java|python3?|py)(?:\.exe"?)?\s|^\s*\.[\\/]\S/;
const IDE_LINE = /^\s*(?:Process finished with exit code|BUILD SUCCESSFUL|----jGRASP|run:$|Script (?:started|done))/;
const MAX_LINE = 2000;

/** Splits pasted terminal text into games. Shell prompts end a run, and so does the first line of a run coming again. */
export function readSavedGames(text: string, messages: Messages, format: SavedGameFormat): Session[] {
  const prompts = format.prompts.map((id) => promptPattern(messages[id] ?? ""));
  const endings = [...format.endings.map((id) => promptPattern(messages[id] ?? "")), TELLS.farewell];
  // Where what was typed is missing, the next message follows its prompt.
  const all = Object.values(messages)
    .filter((message) => /^\s*\p{L}+ \S/u.test(message))
    .map(promptPattern);
  const isMessage = (typed: string): boolean => all.some((pattern) => pattern.test(typed));
  const sessions: Session[] = [];
  for (const { lines, closed } of splitRuns(format.restoreLines?.(text, messages) ?? text)) {
    const last = lines.filter((line) => line.trim() !== "").slice(-2);
    const finished = closed || last.some((line) => endings.some((ending) => ending.test(line)));
    const session = toSession(sessions.length, lines, finished, (line, next) =>
      findAnswer(line, next, prompts, isMessage, format),
    );
    session.messages = Object.values(messages);
    if (session.exchanges.length > 1) sessions.push(session);
  }
  return sessions;
}

function splitRuns(text: string): { lines: string[]; closed: boolean }[] {
  const runs = [{ lines: [] as string[], closed: false }];
  const lines = text.split("\n").map((line) => line.slice(0, MAX_LINE));
  for (const line of lines) {
    const run = runs.at(-1) as (typeof runs)[number];
    const shell = isShellLine(line);
    const restarts =
      run.lines.length > 1 && /\p{L}{3}/u.test(line) && line === run.lines[0] && !/[?:>]\s*\S*$/.test(line);
    if (shell || restarts) {
      run.closed = true;
      runs.push({ lines: shell ? [] : [line], closed: false });
    } else if (run.lines.length > 0 || line.trim() !== "") run.lines.push(line);
  }
  return runs;
}

function isShellLine(line: string): boolean {
  if (LAUNCH.test(line) || IDE_LINE.test(line)) return true;
  const match = SHELL_PROMPT.exec(line.trimEnd());
  if (match === null) return false;
  const command = match[1] ?? match[2];
  // A lone "#" or "$" may be part of a banner.
  return command
    ? LAUNCH.test(command) || /^(?:javac|cd|ls|cat|clear|exit|g\+\+)\b/.test(command)
    : /^\$|\p{L}/u.test(line);
}

interface Answer {
  prompt: string;
  typed: string;
  /** True when it was typed on the line after the prompt. */
  below: boolean;
}

function toSession(
  index: number,
  lines: readonly string[],
  finished: boolean,
  find: (line: string, next: string) => Answer | "unanswered" | undefined,
): Session {
  const parts = [{ typed: undefined as string | undefined, output: "" }];
  let cutShort = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const part = parts.at(-1) as (typeof parts)[number];
    const answer = find(line, lines[at + 1] ?? "");
    if (line.trim() !== "") cutShort = answer !== undefined || /\^[CDZ]\s*$/.test(line);
    if (typeof answer !== "object") part.output += `${line}\n`;
    else {
      part.output += answer.below ? `${answer.prompt}\n` : answer.prompt;
      parts.push({ typed: answer.typed, output: "" });
      if (answer.below) at += 1;
    }
  }
  const [opening, ...rest] = parts.map((part, position) => {
    if (position < parts.length - 1) return { ...part, state: "waiting" as const };
    const output = part.output.replace(/\n+$/, "\n").replace(/^\n$/, "");
    const thrown = /^Exception in thread "main" (?:[\w.]+\.)?(\w+)/m.exec(output)?.[1];
    if (thrown) return { ...part, output, state: "crashed" as const, problem: `it threw ${thrown}`, thrown };
    // A paste that just stops, or was interrupted at a question, says nothing of how the game went on.
    const ended = finished && (output === "" || !cutShort);
    return { ...part, output, state: ended ? ("exited" as const) : ("unsure" as const) };
  });
  const session = new Session(index, opening ?? { output: "", state: "unsure" });
  for (const part of rest) session.record(part.typed, part);
  return session;
}

function findAnswer(
  line: string,
  next: string,
  prompts: readonly RegExp[],
  isMessage: (text: string) => boolean,
  { question, answer }: SavedGameFormat,
): Answer | "unanswered" | undefined {
  const handout = prompts.map((pattern) => pattern.exec(line)?.[0]).find(Boolean);
  const own = /^.*[?:>)\]]\s*/.exec(line)?.[0];
  const prompt = handout ?? (own !== undefined && question.test(own) ? own : undefined);
  const typed = line.slice(prompt?.length).trim();
  if (
    prompt !== undefined &&
    typed !== "" &&
    !typed.startsWith("^") &&
    (handout !== undefined ? !isMessage(typed) : answer.test(typed))
  ) {
    return { prompt, typed, below: false };
  }
  if (handout === undefined && !question.test(line)) return undefined;
  if (answer.test(next.trim())) return { prompt: line, typed: next.trim(), below: true };
  return handout === undefined && !/[?:>]\s*$/.test(line) ? undefined : "unanswered";
}

/** Gives each of `templates` a line of its own, in lines so long that they must have lost their breaks. */
export function breakBefore(templates: readonly string[], text: string): string {
  const sources = templates
    .filter((one) => one.trim() !== "")
    .map((one) => sourceOf(one, "[^\\s|]{1,40}", "[^\\S\\n]+"));
  const gap = new RegExp(`(?<=\\S)[^\\S\\n]{1,40}(?=${sources.join("|")})`, "g");
  return text.replace(/^.{200,}$/gm, (line) => line.replace(gap, "\n"));
}

function promptPattern(template: string): RegExp {
  return new RegExp(`^\\s*${sourceOf(template, ".{1,80}?", "\\s*")} ?`, "i");
}

function sourceOf(template: string, value: string, space: string): string {
  const pieces = template.trim().split(PLACEHOLDER);
  return pieces.map((piece, index) => (index % 2 === 1 ? value : escapePattern(piece).replace(/ +/g, space))).join("");
}
