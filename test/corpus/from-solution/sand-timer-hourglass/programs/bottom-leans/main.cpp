#include <iostream>
using namespace std;
int main() {
  int n;
  char ch;
  cout << "size of hourglass: ";
  cin >> n;
  cout << "character to use: ";
  cin >> ch;
  cout << endl;

  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++)
      cout << " ";
    for (int j = 0; j < n - i; j++)
      cout << ch << " ";
    cout << endl;
  }
  for (int i = 1; i < n; i++) {
    for (int j = 0; j < n - i; j++)
      cout << " ";
    for (int j = 0; j <= i; j++)
      cout << ch << " ";
    cout << endl;
  }
}
