#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int games = 0, total = 0, best = 0;
    char c;
    do {
        int s = rand() % 100 + 1, g, n = 0;
        do {
            cout << "Make a guess: ";
            cin >> g;
            n++;
            if (g > s) cout << "My number is higher.\n";
            else if (g < s) cout << "My number is lower.\n";
        } while (g != s);
        cout << "Got it in " << n << " guesses\nPlay more? ";
        games++;
        total += n;
        if (n > best) best = n;
        cin >> c;
    } while (c == 'y');
    cout << "Number of games: " << games << "\nNumber of guesses: " << total << "\nGuesses per game: "
         << fixed << setprecision(1) << (double) total / games << "\nBest game: " << best << endl;
}
