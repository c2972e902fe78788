#include <iostream>
#include <iomanip>
#include <random>
#include <cmath>
using namespace std;

bool onBoard(double a, double b) {
  return hypot(a, b) <= 1.0;
}

int main() {
  random_device rd;
  mt19937 gen(rd());
  uniform_real_distribution<double> dis(-1.0, 1.0);
  int total;
  int score = 0;

  cout << "*** PI DARTS ***" << endl;
  cout << "Darts to throw: ";
  cin >> total;
  while (!(total >= 1 && total <= 200)) {
    cout << "Sorry thats not allowed. Darts to throw: ";
    cin >> total;
  }
  cout << fixed << setprecision(4);
  for (int t = 0; t < total; t++) {
    double a = dis(gen), b = dis(gen);
    if (onBoard(a, b)) { cout << "HIT  at "; score += 1; }
    else cout << "MISS at ";
    cout << a << ", " << b << endl;
  }
  double myPi = (score * 4.0) / total;
  cout << setprecision(5) << "\nMy estimate: " << myPi << endl;
  cout << "Difference from real pi: " << fabs(myPi - M_PI) << endl;
  cout << "Total hits: " << score << " out of " << total << endl;
}
