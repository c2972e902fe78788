#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int answer = 1 + rand() % 20, guess, tries = 0;
    cout << "*********************\n* Number Guesser 1.0 *\n*********************\n";
    do {
        tries++;
        cout << "Guess #" << tries << ": ";
        cin >> guess;
        while (guess < 1 || guess > 20) {
            cout << "Invalid, enter 1-20: ";
            cin >> guess;
        }
        if (guess > answer) cout << guess << " is too big" << endl;
        if (guess < answer) cout << guess << " is too small" << endl;
    } while (guess != answer && tries < 5);
    if (guess == answer) cout << "Congrats, " << answer << " is right! Attempts: " << tries << endl;
    else cout << "Game over. My number: " << answer << endl;
}
