#include <iostream>
using namespace std;

const int ROWS = 3, SEATS = 4;
const int PRICE[ROWS] = {12, 10, 8};

bool readSeat(int &row, int &seat) {
    cout << "Row: ";
    cin >> row;
    cout << "Seat: ";
    cin >> seat;
    row--;
    seat--;
    if (row >= 0 && row < ROWS && seat >= 0 && seat < SEATS) return true;
    cout << "There is no such seat.\n";
    return false;
}

int main() {
    bool booked[ROWS][SEATS] = {};
    int sales = 0, choice, row, seat;
    cout << "Little Theatre\n";
    while (true) {
        cout << "1) Show seats  2) Book  3) Cancel  4) Total sales  5) Quit\nChoice: ";
        if (!(cin >> choice) || choice == 5) break;
        if (choice == 1) {
            for (int r = 0; r < ROWS; r++) {
                cout << "Row " << r + 1 << ":";
                for (bool b : booked[r]) cout << (b ? " X" : " O");
                cout << "\n";
            }
        } else if (choice == 2) {
            if (!readSeat(row, seat)) continue;
            if (booked[row][seat]) { cout << "That seat is taken.\n"; continue; }
            booked[row][seat] = true;
            sales += PRICE[row];
            cout << "Booked. The price is $" << PRICE[row] << ".\n";
        } else if (choice == 3) {
            if (!readSeat(row, seat)) continue;
            if (!booked[row][seat]) { cout << "That seat is not booked.\n"; continue; }
            booked[row][seat] = false;
            sales -= PRICE[row];
            cout << "Cancelled. Your refund is $" << PRICE[row] << ".\n";
        } else if (choice == 4) {
            cout << "Total sales: $" << sales << "\n";
        } else {
            cout << "Invalid choice.\n";
        }
    }
    cout << "Goodbye!\n";
}
