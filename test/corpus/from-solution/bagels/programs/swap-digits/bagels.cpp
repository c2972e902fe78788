#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(NULL));
    int d[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    do {
        for (int i = 9; i > 0; i--) swap(d[i], d[rand() % (i + 1)]);
    } while (d[0] == 0);
    int secret = d[0] * 100 + d[1] * 10 + d[2], guess = 0, turns = 0;
    cout << "Can you find my secret number?\n";
    do {
        cout << "\nTurn " << turns + 1 << " - enter a number: ";
        if (!(cin >> guess)) return 0;
        if (guess >= 100 && guess <= 999) {
            turns++;
            if (guess != secret) {
                int fermi = 0, pico = 0, rest = guess;
                for (int i = 2; i >= 0; i--, rest /= 10) {
                    int x = rest % 10;
                    if (x == d[i]) fermi++;
                    else if (x == d[0] || x == d[1] || x == d[2]) pico++;
                }
                cout << "Hint:";
                for (int i = 0; i < fermi + pico; i++) cout << (i < fermi ? " Fermi" : " Pico");
                if (fermi + pico == 0) cout << " Bagels";
                cout << "\n";
            }
        } else cout << "Please stay between 100 and 999.\n";
    } while (guess != secret && turns < 10);
    if (guess == secret) cout << "You won on turn " << turns << "!\n";
    else cout << secret << " was the number. You lost this time.\n";
}
