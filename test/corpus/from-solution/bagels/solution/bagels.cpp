#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const int MAX_GUESSES = 10;

string pickSecret() {
    while (true) {
        string s = to_string(100 + rand() % 900);
        if (s[0] != s[1] && s[0] != s[2] && s[1] != s[2]) return s;
    }
}

string clues(const string &guess, const string &secret) {
    string fermi, pico;
    for (int i = 0; i < 3; i++) {
        if (guess[i] == secret[i]) fermi += " Fermi";
        else if (secret.find(guess[i]) != string::npos) pico += " Pico";
    }
    string all = fermi + pico;
    return all.empty() ? "Bagels" : all.substr(1);
}

int main() {
    srand(time(nullptr));
    string secret = pickSecret();
    cout << "I am thinking of a three-digit number." << endl;
    int turn = 1;
    while (turn <= MAX_GUESSES) {
        int guess;
        cout << "Guess " << turn << ": ";
        if (!(cin >> guess)) return 0;
        if (guess < 100 || guess > 999) {
            cout << "Your guess must be from 100 to 999." << endl;
            continue;
        }
        if (to_string(guess) == secret) {
            cout << "You got it! Guesses used: " << turn << endl;
            return 0;
        }
        cout << clues(to_string(guess), secret) << endl;
        turn++;
    }
    cout << "You lose. The number was " << secret << "." << endl;
}
