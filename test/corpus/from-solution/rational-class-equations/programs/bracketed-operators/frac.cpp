#include <iostream>
#include <numeric>
using namespace std;
class Frac {
public:
  int t, b;
  Frac(int x, int y) { int g = gcd(x, y); if (y < 0) g = -g; t = x/g; b = y/g; }
  Frac operator+(Frac o) { return Frac(t*o.b + o.t*b, b*o.b); }
  Frac operator-(Frac o) { return Frac(t*o.b - o.t*b, b*o.b); }
  Frac operator*(Frac o) { return Frac(t*o.t, b*o.b); }
  Frac operator/(Frac o) { return Frac(t*o.b, b*o.t); }
};
ostream& operator<<(ostream& os, Frac f) { os << f.t; if (f.b != 1) os << "/" << f.b; return os; }
int main() {
  int p, q, r, s;
  cout << "Top and bottom of fraction 1: "; cin >> p >> q;
  cout << "Top and bottom of fraction 2: "; cin >> r >> s;
  Frac x(p,q), y(r,s);
  cout << "(" << x << ") + (" << y << ") = " << x+y << endl;
  cout << "(" << x << ") - (" << y << ") = " << x-y << endl;
  cout << "(" << x << ") * (" << y << ") = " << x*y << endl;
  cout << "(" << x << ") / (" << y << ") = " << x/y << endl;
}
