#include <iostream>
#include <random>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    char again = 'y';
    while (again == 'y') {
        int bound, guess = 0, tries = 0;
        cout << "Choose an upper bound: ";
        cin >> bound;
        uniform_int_distribution<int> dist(1, bound);
        int secret = dist(gen);
        cout << "OK, I have picked a number.\n";
        while (guess != secret) {
            cout << "Enter guess: ";
            cin >> guess;
            ++tries;
            if (guess > secret) cout << "TOO HIGH!\n\n";
            else if (guess < secret) cout << "TOO LOW!\n\n";
        }
        cout << "That's it! Great job, you got it in " << tries << " tries.\n";
        cout << "Play again? (y/n): ";
        cin >> again;
    }
    cout << "Goodbye." << endl;
}
