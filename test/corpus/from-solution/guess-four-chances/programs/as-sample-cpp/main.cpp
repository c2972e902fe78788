#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int w = 0, p = 0;
    char c;
    do {
        int n = rand() % 15 + 1, g = 0;
        for (int i = 0; i < 4 && g != n; i++) {
            cout << "Guess a number from 1 to 15: ";
            cin >> g;
            if (g < 1 || g > 15) { cout << "Out of range.\n"; i--; }
            else if (g > n) cout << "Too high.\n";
            else if (g < n) cout << "Too low.\n";
        }
        if (g == n) { cout << "You got it!\n"; w++; }
        else cout << "Out of chances. The number was " << n << ".\n";
        p++;
        cout << "Play again (y/n)? ";
        cin >> c;
    } while (c == 'y');
    cout << "You won " << w << " of " << p << " games.\n";
}
