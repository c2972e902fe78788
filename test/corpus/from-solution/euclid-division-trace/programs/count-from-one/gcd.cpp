#include <iostream>
using namespace std;
int main() {
  int a, b;
  cout << "Input first number ";
  while (cin >> a && a <= 0) cout << "Not positive, input first number ";
  cout << "Input second number ";
  while (cin >> b && b <= 0) cout << "Not positive, input second number ";
  if (b > a) { int c = a; a = b; b = c; }
  int step = 1;
  while (b > 0) {
    int r = a % b;
    cout << "Step " << step << ": " << a << " = " << b << " * " << a / b << " + " << r << "\n";
    a = b;
    b = r;
    step++;
  }
  cout << "GCD = " << a << "\n";
  cout << "Divisions = " << step << "\n";
  if (a == 1) cout << "coprime\n";
}
