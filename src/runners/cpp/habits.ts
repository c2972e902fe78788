import type { SourceFile } from "../contract.js";
import { blankOut } from "../operands.js";

/** What a C or C++ program's source shows of how its games must be run. A wrong guess only makes them slower. */
export interface Habits {
  /** It has no thread, child or timer, and reads only in ways that the host sees. */
  isSolitary: boolean;
  /** It needs what only the library's own `stdin` can do. */
  needsTrueStdin: boolean;
  /** It may take its luck from an address or from unset memory, which every fork of one process would share. */
  needsNewProcess: boolean;
}

const COMPANY =
  /\b(j?thread|async|pthread_create|thrd_create|v?fork|popen|posix_spawnp?|alarm|setitimer|timer_create|p?select|p?poll|epoll_wait|fcntl|ioctl|fdopen)\b/;
const TRUE_STDIN = /\b(wcin|f?wscanf|getwchar|f?getwc|fgetws|fwide|freopen(_s)?)\b/;
const SEEDING = /\b(srand\w*|seed\w*|mt19937\w*|default_random_engine|minstd_rand0?|rand_r)\b/;
const SEEDED_SOURCE = /\b(time|clock|getpid|gettimeofday|clock_gettime|now)\s*\(|\brandom_device\b/;
const ADDRESS_AS_SEED = /\b(srand\w*|seed\w*)\b[^;{]*(&|\bnew\b|alloc\b)|intptr_t|reinterpret_cast/;

export function habitsOf(sources: readonly SourceFile[]): Habits {
  // A macro's body counts as code here.
  const code = sources.map(({ text }) => blankOut(text.replace(/^[ \t]*#[ \t]*define/gm, " "))).join("\n");
  const needsTrueStdin = TRUE_STDIN.test(code);
  return {
    isSolitary: !needsTrueStdin && !COMPANY.test(code),
    needsTrueStdin,
    needsNewProcess: SEEDING.test(code) && (!SEEDED_SOURCE.test(code) || ADDRESS_AS_SEED.test(code)),
  };
}
