#include <iostream>
#include <random>
#include <cstdio>
struct Problem { int l, r, ans; char op; };
std::default_random_engine eng{std::random_device{}()};
int pick(int lo, int hi) { return std::uniform_int_distribution<int>(lo, hi)(eng); }
Problem make() {
  Problem p;
  p.l = pick(1, 9);
  p.op = "*-+"[pick(0, 2)];
  p.r = pick(1, 9);
  if (p.op == '-' && p.r > p.l) std::swap(p.l, p.r);
  p.ans = p.op == '*' ? p.l * p.r : p.op == '+' ? p.l + p.r : p.l - p.r;
  return p;
}
int main() {
  int n, missed = 0;
  std::cout << "Quiz length: ";
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    Problem p = make();
    std::cout << "Problem " << i + 1 << ":  " << p.l << ' ' << p.op << ' ' << p.r << "\nYour answer: ";
    int x; std::cin >> x;
    if (x == p.ans) std::cout << "Yes!\n";
    else { ++missed; std::cout << "No. " << p.l << ' ' << p.op << ' ' << p.r << " = " << p.ans << "\n"; }
  }
  printf("Finished! %d of %d correct.\nAccuracy: %.1f %%\n", n - missed, n, (n - missed) * 100.0 / n);
}
