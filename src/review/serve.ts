import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "../engine/errors.js";
import { errorCode } from "../files/file-errors.js";
import { Desk } from "./desk/desk.js";
import { Workshop, type WorkshopSettings } from "./desk/workshop.js";
import { Terminals } from "./play/terminals.js";
import { callsOf } from "./server/calls.js";
import { LOOPBACK, newKey } from "./server/guards.js";
import { routes } from "./server/routes.js";

export interface ReviewServer {
  /** With the key. */
  address: string;
  /** Leads to `address`, once. */
  ticket: string;
  /** Ends the programs that are running, and brings the reports up to date. */
  close(): Promise<void>;
}

/** Serves the review app for a results folder. Port 0 takes any that is free. */
export async function serveReview(settings: Omit<WorkshopSettings, "signal">, port: number): Promise<ReviewServer> {
  const stopping = new AbortController();
  const workshop = new Workshop({ ...settings, signal: stopping.signal });
  const desk = new Desk(settings.out, workshop);
  const terminals = new Terminals();
  const keys = { key: newKey(), ticket: newKey() };
  const app = routes(desk, callsOf(desk, workshop, terminals), { ...keys });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    if (errorCode(error) !== "EADDRINUSE" && errorCode(error) !== "EACCES") throw error;
    throw new InputError(`Port ${port} is in use, or is not yours to use. Leave out --port to get a free one.`);
  });
  const stopServing = (): void => void server.close().closeAllConnections();
  await desk.state().catch((error) => {
    stopServing();
    throw error;
  });
  const bound = server.address() as AddressInfo;
  const site = `http://${bound.address}:${bound.port}`;
  return {
    address: `${site}/${keys.key}/`,
    ticket: `${site}/open/${keys.ticket}`,
    async close() {
      stopServing();
      stopping.abort();
      await terminals.stopAll();
      await desk.close();
    },
  };
}
