#include <stdio.h>
struct frac { int top, bot; };
void put(struct frac f)
{
  int i;
  if (f.bot < 0) { f.top = -f.top; f.bot = -f.bot; }
  for (i = 2; i <= f.bot; i++)
    while (f.top % i == 0 && f.bot % i == 0) { f.top /= i; f.bot /= i; }
  if (f.top < 0) printf("(");
  printf("%d", f.top);
  if (f.bot > 1) printf("/%d", f.bot);
  if (f.top < 0) printf(")");
}
struct frac calc(struct frac a, struct frac b, char op)
{
  struct frac r;
  r.bot = a.bot * b.bot;
  switch (op) {
  case '+': r.top = a.top*b.bot + b.top*a.bot; break;
  case '-': r.top = a.top*b.bot - b.top*a.bot; break;
  case '*': r.top = a.top*b.top; break;
  default: r.top = a.top*b.bot; r.bot = a.bot*b.top;
  }
  return r;
}
int main()
{
  struct frac a, b; char ops[] = "+-*/";
  printf("Fraction one? "); scanf("%d %d", &a.top, &a.bot);
  printf("Fraction two? "); scanf("%d %d", &b.top, &b.bot);
  for (int i = 0; i < 4; i++) {
    put(a); printf(" %c ", ops[i]); put(b); printf(" = "); put(calc(a, b, ops[i])); printf("\n");
  }
  printf("Done.\n");
}
