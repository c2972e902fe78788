#include <iostream>
using namespace std;
int main() {
  char in;
  cout << "Give a letter ";
  cin >> in;
  char out = in;
  if (in <= 90) out = in + 32;
  cout << "ASCII code is " << int(in) << "\n";
  cout << "Opposite case is " << out << "\n";
  cout << "ASCII code is " << int(in) << "\n";
}
