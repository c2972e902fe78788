import type { Access } from "./access.js";
import { realPath } from "./hidden.js";

/** Not all of /System, under which the user's files appear again, nor a package manager's `var` and `etc`. */
const SYSTEM = [
  ...["/bin", "/sbin", "/usr", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"],
  ...["/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java"],
  ...["/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select"],
  ...["/opt/homebrew", "/opt/local"].flatMap((root) =>
    ["bin", "Cellar", "include", "lib", "libexec", "Library", "opt"].map((name) => `${root}/${name}`),
  ),
];

/** What is not allowed here is denied: the network, other programs, the clipboard, the keychain and the screen. */
const BASE = String.raw`(version 1)
(deny default)
(allow process-exec process-fork file-map-executable file-read-metadata)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.max") (sysctl-name-prefix "sysctl.") (sysctl-name-prefix "vm.")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname")
  (sysctl-name "kern.secure_kernel") (sysctl-name "kern.usrstack64") (sysctl-name "kern.version"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.bsd.dirhelper"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
(allow file-read*
  (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/private/var/db/xcode_select_link")
  (literal "/Library/Preferences/com.apple.dt.Xcode.plist") (regex #"^/Applications/Xcode[^/]*\.app(/|$)")
  ${SYSTEM.map((folder) => `(subpath "${folder}")`).join(" ")})
(deny file-read* (subpath "/usr/local/var") (subpath "/usr/local/etc"))`;

/** The flags of macOS's `sandbox-exec` for one launch. Of two rules that match a file, the later one holds. */
export function seatbeltFlags({ readable, writable, hidden, workspace }: Access): string[] {
  const parameters: string[] = [];
  // A path is passed as a parameter, so that no name can be read as a rule. The sandbox sees it without links.
  const rule = (verdict: string, places: readonly string[]): string[] =>
    [...new Set(places.flatMap((place) => realPath(place) ?? []))].map((place) => {
      const name = `PATH_${parameters.length}`;
      parameters.push(`-D${name}=${place}`);
      return `(${verdict} (subpath (param "${name}")))`;
    });
  const rules = [
    ...rule("allow file-read*", readable),
    ...rule("deny file-read*", hidden),
    ...rule("allow file-read*", workspace ? [workspace.folder] : []),
    ...rule("allow file-read* file-write*", [...writable, ...(workspace ? [workspace.scratch] : [])]),
  ];
  return ["-p", [BASE, ...rules].join("\n"), ...parameters];
}
