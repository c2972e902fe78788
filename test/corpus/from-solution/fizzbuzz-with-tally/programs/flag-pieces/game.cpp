#include <iostream>
using namespace std;

int main() {
  int userNum, tally = 0;
  cout << "*********************\n*  FIZZ BUZZ GAME   *\n*********************" << endl;
  cout << "Pick a number to stop at: ";
  cin >> userNum;
  while (userNum <= 0) {
    cout << "No zero or negitive numbers please." << endl;
    cout << "Pick again: ";
    cin >> userNum;
  }
  cout << endl;
  for (int i = 1; i <= userNum; i++) {
    bool said = false;
    if (i % 3 == 0) { cout << "Fizz"; said = true; }
    if (i % 5 == 0) { cout << "Buzz"; said = true; }
    if (said == false) cout << i;
    else tally++;
    cout << " " << endl;
  }
  cout << "\nYour tally is " << tally << "!\nGame over" << endl;
  //system("pause");
}
