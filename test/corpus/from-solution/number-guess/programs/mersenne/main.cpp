#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 eng(rd());
    uniform_int_distribution<int> dist(1, 100);
    int total = 0, games = 0;
    char yn = 'y';
    cout << "===== NUMBER GUESSER 3000 =====" << endl;
    while (yn == 'y') {
        int num = dist(eng), guess = 0, tries = 0;
        while (guess != num) {
            cout << "Guess (1-100): ";
            cin >> guess;
            tries++;
            if (guess != num)
                cout << (guess > num ? "Too high." : "Too low.") << " Tries so far: " << tries << endl;
        }
        cout << "CORRECT! # of tries: " << tries << endl;
        total += tries;
        games++;
        cout << "Play again? (y/n) ";
        cin >> yn;
    }
    cout << "Average per game: " << (double) total / games << endl;
}
