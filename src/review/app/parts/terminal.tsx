import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ClassSubmission } from "../../../classroom/class-results.js";
import { call, type Output, useWork } from "../api.js";
import { Problem, Waiting } from "./states.js";
import { useMask } from "./use-mask.js";

interface TerminalProps {
  submission: ClassSubmission;
  /** The check whose game to start from. */
  from?: string | undefined;
}

/** Runs the student's program, a line at a time. */
export function Terminal({ submission: { id, checks, mend }, from }: TerminalProps) {
  const [game, setGame] = useState<Output<"play">>();
  const [line, setLine] = useState("");
  const { run, isBusy, error } = useWork();
  const mask = useMask(id);
  const input = useRef<HTMLInputElement>(null);
  const screen = useRef<HTMLDivElement>(null);

  const start = (check?: string) =>
    run(async () => {
      setGame(undefined);
      const started = await call("play", { id, check });
      setGame(started);
      setLine(started.next ?? "");
    });
  const type = (current: Output<"play">) =>
    run(async () => {
      setLine("");
      const { turns, ending } = await call("type", { terminal: current.terminal, line });
      setGame({ ...current, turns: [...current.turns, ...turns], ending, next: undefined });
    });
  useEffect(() => void start(from), []);
  useEffect(() => () => void (game && call("stop", { terminal: game.terminal }).catch(() => {})), [game?.terminal]);
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    screen.current?.scrollTo(0, screen.current.scrollHeight);
  }, [game]);

  return (
    <div class="play">
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => start()}>
          New game
        </button>
        {checks
          .filter(({ evidence }) => evidence !== undefined)
          .map((check) => (
            <button key={check.id} type="button" disabled={isBusy} onClick={() => start(check.id)}>
              The game for “{check.id}”
            </button>
          ))}
        {mend && <span class="tag review">The mended program</span>}
      </div>
      <Problem text={error} />
      {game === undefined && isBusy && <Waiting>Building and starting the program…</Waiting>}
      {game?.notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {game && (
        <div class="terminal" ref={screen}>
          <pre role="log" aria-label="What the program prints">
            {game.turns.map(({ typed, output }, at) => (
              <span key={at}>
                {typed !== undefined && <kbd>{`${typed}\n`}</kbd>}
                {mask(output)}
              </span>
            ))}
          </pre>
          {game.ending === undefined ? (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                void type(game);
              }}
            >
              <input
                ref={input}
                aria-label="A line for the program"
                placeholder="Type here, then Enter"
                autoComplete="off"
                spellcheck={false}
                maxLength={1000}
                value={line}
                onInput={(event) => setLine(event.currentTarget.value)}
              />
            </form>
          ) : (
            <p role="status">{game.ending}</p>
          )}
        </div>
      )}
      {game?.next !== undefined && (
        <p class="quiet">The grader typed this line next. Press Enter to see what it saw, or type another.</p>
      )}
    </div>
  );
}
