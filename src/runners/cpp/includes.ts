import { posix } from "node:path";
import type { Port } from "./port.js";

const INCLUDE = /^([ \t]*)#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
const STAND_INS: readonly [header: RegExp, replacement: string][] = [
  [/^(windows|win(con|base|user)|synchapi|mmsystem|tchar|dos|io|direct|process)\.h$/, "#include <playgrade-windows.h>"],
  [/^conio\.h$/, "#include <playgrade-microsoft.h>"],
  [/^(pch|stdafx|framework|targetver)\.h$/, "#include <playgrade-precompiled.h>"],
];
const USUAL_HEADERS = "-DPLAYGRADE_USUAL_HEADERS";
const USUAL_NOTE = "It was given the usual standard headers.";
/** Names that other compilers' libraries declare without being asked, by the header that should have been included. */
const IMPLIED: Readonly<Record<string, RegExp>> = {
  cmath: /^(sqrt|pow|f?abs|floor|ceil|l?round|hypot|a?(sin|cos|tan)2?|fmod|exp|log|M_PI)f?$/,
  ctime: /^(time|clock|localtime)$/,
  cstring: /^(str(len|n?cmp|n?cpy|cat|chr|str|tok)|mem(set|cpy))$/,
  climits: /^U?(INT|LONG|LLONG|CHAR)_M(AX|IN)$/,
  cfloat: /^(DBL|FLT)_/,
  cstdint: /^u?int\d+_t$/,
  limits: /^numeric_limits$/,
  algorithm: /^(transform|sort|reverse|shuffle|(find|count|remove)(_if)?|(min|max)_element|(all|any)_of)$/,
  vector: /^vector$/,
  memory: /^(unique_ptr|shared_ptr|make_unique|make_shared)$/,
  "unistd.h": /^u?sleep$/,
};

/** Mends each include that only Windows or macOS can follow: a system header, or a name in another case. */
export function portIncludes(port: Port): void {
  const names = port.sources.flatMap(({ text }) => [...text.matchAll(INCLUDE)].map(([, , name = ""]) => name));
  for (const name of new Set(names)) {
    const plain = name.replace(/\\+/g, "/");
    const base = posix.basename(plain).toLowerCase();
    const own = port.sources.filter(({ path }) => posix.basename(path).toLowerCase() === base).map(({ path }) => path);
    const standIn = STAND_INS.find(([header]) => header.test(plain.toLowerCase()))?.[1];
    if (own[0] !== undefined) {
      if (own.some((path) => `/${path}`.endsWith(`/${name.replace(/^(\.\.?\/)+/, "")}`))) continue;
      // <time.h> is not the program's own Time.h.
      if (port.sources.some(({ text }) => text.includes(`<${name}>`))) continue;
      replace(
        port,
        name,
        `#include "${posix.basename(own[0])}"`,
        `The include of ${name} was taken to mean ${own[0]}.`,
      );
    } else if (standIn !== undefined) {
      replace(port, name, standIn, `${name} is not on this machine, and a stand-in took its place.`);
    }
  }
}

/** A header that the compiler could not find may be a standard one in capitals, or may not be needed at all. */
export function dropMissingHeader(port: Port, output: string): void {
  const [, gnu, clang] = /fatal error: (?:(.+): No such file|'(.+)' file not found)/.exec(output) ?? [];
  const name = gnu ?? clang;
  if (name === undefined) return;
  if (
    /^(std\w+\.h|iostream|iomanip|string(\.h)?|math\.h|time\.h|c(math|time|std\w+))$/i.test(name) &&
    /[A-Z]/.test(name)
  ) {
    replace(port, name, `#include <${name.toLowerCase()}>`, `The include of ${name} was read in small letters.`);
  } else if (name === "bits/stdc++.h") {
    port.addFlags([USUAL_HEADERS], USUAL_NOTE);
    replace(
      port,
      name,
      "#include <playgrade-precompiled.h>",
      `${name} is not on this machine, and a stand-in took its place.`,
    );
  } else if (replace(port, name, "", `${name} is not on this machine. It is not needed, and was left out.`)) {
    port.missing.push(name);
  }
}

export function addImpliedHeaders(port: Port, output: string): void {
  const isPrecompiled = port.sources.some(({ text }) => text.includes("playgrade-precompiled.h"));
  if (isPrecompiled && /not declared|undeclared|not a member|no member|does not name/.test(output))
    port.addFlags([USUAL_HEADERS], USUAL_NOTE);
  if (port.isC) return;
  const undeclared =
    /error: '(\w+)' (?:was not declared|is not a member|does not name|in namespace)|(?:undeclared identifier|no (?:member|template) named) '(\w+)'/g;
  for (const [, gnu, clang] of output.matchAll(undeclared)) {
    const header = Object.keys(IMPLIED).find((one) => IMPLIED[one]?.test(gnu ?? clang ?? ""));
    if (header) port.addFlags(["-include", header], `<${header}> was included, as other compilers do by themselves.`);
  }
}

function replace(port: Port, name: string, directive: string, note: string): boolean {
  const { changes } = port;
  port.edit(
    ({ text }) => text.replace(INCLUDE, (whole, indent, found) => (found === name ? indent + directive : whole)),
    note,
  );
  return port.changes > changes;
}
