#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int purse = 100, n, s;
    char c;
    cout << "Purse: $100\n";
    do {
        cout << "Pick a number (1-6): ";
        cin >> n;
        while (n < 0 || n > 6) { cout << "That is not on a die.\nPick a number (1-6): "; cin >> n; }
        cout << "Your stake: ";
        cin >> s;
        while (s < 1) { cout << "You cannot stake that.\nYour stake: "; cin >> s; }
        int m = 0;
        cout << "Dice:";
        for (int i = 0; i < 3; i++) { int d = rand() % 6 + 1; cout << " " << d; if (d == n) m++; }
        if (m) { purse += m * s; cout << "\nYou win $" << m * s << ".\n"; }
        else { purse -= s; cout << "\nYou lose $" << s << ".\n"; }
        cout << "Purse: $" << purse << "\n";
        if (purse < 0) { cout << "You are broke.\n"; return 0; }
        cout << "Play again (y/n)? ";
        cin >> c;
    } while (c == 'y');
    cout << "You leave with $" << purse << ".\n";
}
