#include <iostream>
using namespace std;

int main() {
  int n;
  cout << "*** Lab 3: Logical Operators ***\n\n";
  cout << "Type in a whole number: ";
  cin >> n;
  cout << "You typed " << n << endl << boolalpha;
  cout << "1. Divisible by 5 and 6? " << (n % 30 == 0) << endl;
  cout << "2. Divisible by 5 or 6? " << (n % 5 == 0 || n % 6 == 0) << endl;
  cout << "3. Divisible by 5 or 6 but not both? " << ((n % 5 == 0) != (n % 6 == 0)) << endl;
}
