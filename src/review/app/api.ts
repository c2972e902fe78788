import { useEffect, useState } from "preact/hooks";
import type { z } from "zod";
import { messageOf } from "../../engine/errors.js";
import type { Calls } from "../server/calls.js";

export type Input<Name extends keyof Calls> = z.input<Calls[Name]["schema"]>;
export type Output<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]["answer"]>>;

const STOPPED =
  'playgrade has stopped. All that you saved is safe. Run "playgrade review" again, and open the address that it prints.';

/** Rejects with an error whose message is meant for the user. */
export async function call<Name extends keyof Calls>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(input) };
  const response = await fetch(`api/${name}`, request).catch(() => undefined);
  // A later run on the same port has another key.
  if (response === undefined || response.status === 403) throw new Error(STOPPED);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export interface Loaded<Data> {
  data?: Data | undefined;
  error?: string | undefined;
}

/** Asks again when `input` or `version` changes. The answer for another input is never given. */
export function useCall<Name extends keyof Calls>(name: Name, input: Input<Name>, version = ""): Loaded<Output<Name>> {
  const asked = JSON.stringify(input);
  const [loaded, setLoaded] = useState<Loaded<Output<Name>> & { asked?: string }>({});
  useEffect(() => {
    let isWanted = true;
    call(name, input).then(
      (data) => isWanted && setLoaded({ asked, data }),
      (error) => isWanted && setLoaded({ asked, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [name, asked, version]);
  return loaded.asked === asked ? loaded : {};
}

/** Runs one piece of work at a time, and holds its error. `run` gives undefined if it failed. */
export function useWork() {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const [lock] = useState({ isHeld: false });
  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (lock.isHeld) return undefined;
    lock.isHeld = true;
    setState({ isBusy: true });
    try {
      const result = await work();
      setState({ isBusy: false });
      return result;
    } catch (error) {
      setState({ isBusy: false, error: messageOf(error) });
      return undefined;
    } finally {
      lock.isHeld = false;
    }
  }
  return { ...state, run };
}
