import { setFlagsFromString } from "node:v8";
import fc from "fast-check";
import { NODE_FLAGS } from "./node-flags.js";

for (const flag of NODE_FLAGS) setFlagsFromString(flag);
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
