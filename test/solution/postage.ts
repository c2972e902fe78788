/** No chance and one question, so that it is quick to explore. */
export const POSTAGE = `#include <stdio.h>
int main(void) {
  int kilos;
  printf("Weight in kilos: ");
  scanf("%d", &kilos);
  puts(kilos > 5 ? "It goes by truck." : "Our cyclist takes it.");
  printf("Postage is %.2f euros.\\n", kilos * 1.25);
  printf("Stick on %d stamps.\\n", kilos * 3);
  puts("Have a nice day.");
  return 0;
}
`;

/** The files of an assignment. `settings` start at line 3 of `hw.yaml`. */
export function postage(settings = "", files = {}) {
  return {
    "postage.c": POSTAGE,
    "hw.yaml": `solution: postage.c\ninputs: { weight: ["{1..9}"] }\n${settings}\n`,
    ...files,
  };
}
