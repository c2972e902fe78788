#include <iostream>
using namespace std;
char chart[4][6];
void display() {
  for (int r = 0; r < 4; r++) {
    cout << "Row " << r + 1 << " ";
    for (int c = 0; c < 5; c++) cout << " " << chart[r][c];
    cout << endl;
  }
}
int main() {
  for (int r = 0; r < 4; r++) for (int c = 0; c < 6; c++) chart[r][c] = '#';
  int menu = 0, numSold = 0, revenue = 0;
  while (menu != 4) {
    cout << "\n1. Seating chart\n2. Sell ticket\n3. Statistics\n4. Quit\nEnter: ";
    cin >> menu;
    if (menu == 1) display();
    else if (menu == 2) {
      int r, c;
      cout << "Row: "; cin >> r;
      cout << "Seat: "; cin >> c;
      if (r < 1 || r > 4 || c < 1 || c > 6) cout << "Not a real seat" << endl;
      else {
        if (chart[r-1][c-1] == '*') cout << "This seat is taken" << endl;
        chart[r-1][c-1] = '*';
        int price = 10;
        if (r == 1 || r == 2) price = 15;
        revenue =+ price;
        numSold++;
        cout << "Ticket price $" << price << endl;
        display();
      }
    }
    else if (menu == 3) {
      cout << "Sold " << numSold << endl << "Available " << 24 - numSold << endl << "Revenue $" << revenue << endl;
    }
    else if (menu != 4) cout << "Invalid entry" << endl;
  }
  return 0;
}
