#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main()
{
    int steps;
    cout << "************************" << endl;
    cout << "*  LOADING DOCK STEPS  *" << endl;
    cout << "************************" << endl << endl;
    cout << "Enter height (1 - 10) --> ";
    cin >> steps;
    while (!(steps > 0 && steps < 11)) {
        cout << "ERROR! Invalid input.\n";
        cout << "Enter height (1 - 10) --> ";
        cin >> steps;
    }
    cout << endl;
    for (int r = 1; r <= steps; r++) {
      string line = "";
      for (int c = 0; c < r; c++) line += "#";
      cout << setw(steps) << line << endl;
    }

    //system("pause");
    return 0;
}
