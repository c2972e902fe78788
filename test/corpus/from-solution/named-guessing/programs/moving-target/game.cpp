#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string name;
    int secret = 0, guess;
    cout << "Player name: ";
    cin >> name;
    cout << "Greetings " << name << ". Find the number between 1 and 20." << endl;
    for (int i = 0; i <= 6; i++) {
        secret = rand() % 20 + 1;
        cout << "Your guess: ";
        cin >> guess;
        if (guess > secret) cout << "Too high." << endl;
        else if (guess < secret) cout << "Too low." << endl;
        else {
            cout << "Right! You used " << i + 1 << " guesses." << endl;
            return 0;
        }
    }
    cout << "No guesses left. The secret was " << secret << endl;
}
