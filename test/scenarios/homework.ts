import { playgrade, scratch } from "../support/workspace.js";

/** A die is called high or low. Its comment and its names appear in no output. */
export const CALL = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* The marking scheme is in the blue folder. */
int hidden_face(void) { return rand() % 6 + 1; }
int main(void) {
  char secret_call[20];
  srand(time(0));
  printf("High or low\\nYour call: ");
  scanf("%19s", secret_call);
  int face = hidden_face();
  printf("The die shows %d.\\n", face);
  puts((face > 3) == (secret_call[0] == 'h') ? "You win." : "You lose.");
  return 0;
}
`;

export const CALL_IN_PYTHON = `import random
print("High or low")
call = input("Your call: ")
face = random.randint(1, 6)
print(f"The die shows {face}.")
print("You win." if (face > 3) == (call[0] == "h") else "You lose.")
`;

export const CALL_IN_JAVA = `public class Call {
  public static void main(String[] args) {
    System.out.print("High or low\\nYour call: ");
    boolean high = new java.util.Scanner(System.in).next().startsWith("h");
    int face = (int) (Math.random() * 6) + 1;
    System.out.println("The die shows " + face + ".\\n" + (face > 3 == high ? "You win." : "You lose."));
  }
}
`;

export const CALL_FILE = "solution: private/call.c\ntitle: High or low\ninputs:\n  your call: [high, low]\n";

/** Homework with no chance in it. */
export const DOUBLE = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n;
  printf("Number: ");
  if (scanf("%d", &n) != 1) abort();
  printf("Twice that is %d.\\n", 2 * n);
  return 0;
}
`;

/** A course's folder, and a way to run playgrade in it. */
export function course(files = {}) {
  const cwd = scratch({ "hw.yaml": CALL_FILE, "private/call.c": CALL, ...files });
  const run = (line, options = {}) => playgrade(line.split(" "), { cwd, ...options });
  const grade = async (line) => {
    const { stdout, stderr } = await run(`check ${line} --json`);
    if (stdout === "") throw new Error(stderr);
    const { submissions, assignmentHash } = JSON.parse(stdout);
    const byId = Object.fromEntries(submissions[0].checks.map((check) => [check.id, check]));
    return { ...submissions[0], assignmentHash, byId };
  };
  return { cwd, run, grade };
}
