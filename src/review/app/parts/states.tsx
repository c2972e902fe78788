import type { ComponentChildren } from "preact";
import type { Loaded } from "../api.js";

export function Problem({ text }: { text: string | undefined }) {
  return text === undefined ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

export function Empty({ title, isDone, children }: { title: string; isDone?: boolean; children: ComponentChildren }) {
  return (
    <div class={isDone ? "empty done" : "empty"}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface AwaitProps<Data> {
  loaded: Loaded<Data>;
  what: string;
  children(data: Data): ComponentChildren;
}

export function Await<Data>({ loaded: { data, error }, what, children }: AwaitProps<Data>) {
  if (data !== undefined) return <>{children(data)}</>;
  return error === undefined ? <Waiting>{what}</Waiting> : <Problem text={error} />;
}
