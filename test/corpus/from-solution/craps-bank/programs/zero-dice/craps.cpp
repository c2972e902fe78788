#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollTwo() {
    int a = rand() % 6, b = rand() % 6;
    cout << "Roll: " << a << " + " << b << " = " << a + b << endl;
    return a + b;
}

int main() {
    srand(time(0));
    int bal = 100, bet;
    char c;
    do {
        cout << "Balance $" << bal << endl << "Your bet? ";
        while (cin >> bet && bet < 1) cout << "Bet not accepted" << endl << "Your bet? ";
        int p = rollTwo();
        bool w = (p == 7 || p == 11);
        if (!w && p != 2 && p != 3 && p != 12) {
            cout << "The point is now " << p << endl;
            int n;
            do n = rollTwo(); while (n != p && n != 7);
            w = (n == p);
        }
        if (w) { cout << "Congrats, you win" << endl; bal += bet * 2; }
        else { cout << "Sorry, you lose" << endl; bal -= bet; }
        cout << "New balance $" << bal << endl;
        if (bal <= 0) { cout << "You have gone broke" << endl; return 0; }
        cout << "Another round (y/n)? ";
    } while (cin >> c && c == 'y');
    cout << "Final balance $" << bal << endl;
}
