#include <iostream>
#include <iomanip>
using namespace std;

int main() {
   cout << "FACTORIAL TABLE" << endl << endl;
   for (int a = 1; a <= 20; a++) {
      long long p = 1;
      for (int b = 1; b <= a; b++) { p = p * b; }
      cout << a << " " << setfill('.') << setw(25) << "" << " " << p << endl;
   }
}
