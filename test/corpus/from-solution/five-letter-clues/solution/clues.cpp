#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string words[] = {"crane", "plant", "shore", "brick", "mound", "least"};
    srand(time(nullptr));
    const string secret = words[rand() % 6];
    cout << "Guess the five-letter word. You have 4 guesses.\n";
    int used = 0;
    while (used < 4) {
        string guess;
        cout << "Your guess: ";
        if (!(cin >> guess)) return 0;
        if (guess.size() != 5) {
            cout << "A guess must have five letters.\n";
            continue;
        }
        used++;
        if (guess == secret) {
            cout << "You won! Guesses used: " << used << "\n";
            return 0;
        }
        cout << "Clue:";
        for (int i = 0; i < 5; i++) {
            if (guess[i] == secret[i]) cout << " G";
            else if (secret.find(guess[i]) != string::npos) cout << " Y";
            else cout << " -";
        }
        cout << "\n";
    }
    cout << "You lost. The word was " << secret << ".\n";
}
