#include <iostream>
#include <iomanip>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> dist(1, 100);
    int games = 0, total = 0, best = 0, which = 0;
    string ans = "y";
    cout << "Welcom to the number guesing game!!" << endl;
    while (ans == "y") {
        int secret = dist(gen), guess = 0, tries = 0;
        games++;
        while (guess != secret) {
            cout << "Please enter a number between 1 and 100" << endl;
            cin >> guess;
            tries++;
            if (guess < secret) cout << "My number is bigger then that" << endl;
            if (guess > secret) cout << "My number is smaller then that" << endl;
        }
        cout << "Congradulations you guessed it! Attemps: " << tries << endl;
        total += tries;
        if (best == 0 || tries < best) { best = tries; which = games; }
        cout << "Would you like to go again? y/n" << endl;
        cin >> ans;
    }
    cout << "Games played....." << games << endl;
    cout << "Guesses made....." << total << endl;
    cout << "Average.........." << fixed << setprecision(2) << 1.0 * total / games << endl;
    cout << "Best game........" << best << " guesses (game " << which << ")" << endl;
}
