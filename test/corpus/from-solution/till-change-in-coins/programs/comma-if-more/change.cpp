#include <iostream>
using namespace std;
int main() {
int c;
cout << "How much change? ";
cin >> c;
cout << "read " << c << endl;
if (c < 0) { cout << "Sorry, that can't be negative\n"; return 0; }
if (c == 0) { cout << "No change needed\n"; return 0; }
cout << "Give back ";
if (c >= 100) {
  cout << c/100 << " dollar"; if (c >= 200) cout << "s";
  c %= 100; if (c) cout << ", ";
}
if (c >= 25) {
  cout << c/25 << " quarter"; if (c >= 50) cout << "s";
  c %= 25; if (c) cout << ", ";
}
if (c >= 10) {
  cout << c/10 << " dime"; if (c >= 20) cout << "s";
  c %= 10; if (c) cout << ", ";
}
if (c >= 5) {
  cout << "1 nickel";
  c -= 5; if (c) cout << ", ";
}
if (c == 1) cout << "1 penny";
else if (c > 1) cout << c << " pennies";
cout << endl;
}
