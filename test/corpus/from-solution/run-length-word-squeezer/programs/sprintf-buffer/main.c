#include <stdio.h>
#include <string.h>
#define MAX 128

int main(void) {
  char in[MAX], out[MAX];
  int pos = 0, run = 0;
  puts("Type one word and press enter");
  fgets(in, MAX, stdin);
  int L = strlen(in);
  if (in[L-1] == '\n') { in[L-1] = '\0'; L--; }

  for (int i = 0; i < L; i++) {
    run++;
    if (in[i] != in[i+1]) {
      pos += sprintf(out + pos, "%c%d", in[i], run);
      run = 0;
    }
  }
  printf("%s => %s\n", in, out);
  printf("Result: %s\n", pos < L ? "SHORTER" : pos > L ? "LONGER" : "SAME");
  return 0;
}
