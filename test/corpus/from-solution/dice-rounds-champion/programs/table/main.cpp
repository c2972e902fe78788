#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int rounds, p = 0, c = 0, d = 0;
    cout << "Enter number of rounds: ";
    cin >> rounds;
    while (rounds < 1 || rounds > 6) { cout << "Must be 1 to 6. Re-enter: "; cin >> rounds; }
    cout << "\nRound\tYou\tCPU\tWinner\n------------------------------\n";
    for (int i = 1; i <= rounds; i++) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        cout << i << "\t" << a << "\t" << b << "\t";
        if (a > b) { cout << "You\n"; p++; }
        else if (a < b) { cout << "CPU\n"; c++; }
        else { cout << "Tie\n"; d++; }
    }
    cout << "\nYou won " << p << ", CPU won " << c << ", tied " << d << endl;
    cout << "Grand winner: " << (p > c ? "You" : c > p ? "CPU" : "nobody") << endl;
}
