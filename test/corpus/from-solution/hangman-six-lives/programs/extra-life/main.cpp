#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

const string WORDS[6] = {"apple", "letter", "street", "pasta", "teapot", "parrot"};

void status(string s, int lives) {
    cout << "\nCurrent word: ";
    for (unsigned i = 0; i < s.length(); i++) cout << s[i] << " ";
    cout << "\nRemaining lives: " << lives << "\n";
}

int main() {
    srand(time(NULL));
    string secret = WORDS[rand() % 6];
    string progress(secret.length(), '_');
    bool asked[256] = {false};
    int lives = 6;
    while (lives >= 0 && progress != secret) {
        status(progress, lives);
        char ch;
        cout << "Please guess a letter: ";
        if (!(cin >> ch)) return 0;
        ch = tolower(ch);
        if (asked[(unsigned char)ch]) { cout << "You already used that letter.\n"; continue; }
        asked[(unsigned char)ch] = true;
        bool hit = false;
        for (unsigned i = 0; i < secret.length(); i++)
            if (secret[i] == ch) { progress[i] = ch; hit = true; }
        if (hit) cout << "That is correct.\n";
        else { cout << "That is wrong.\n"; lives--; }
    }
    if (progress == secret) cout << "You win. ";
    else cout << "You lose. ";
    cout << "The word was " << secret << ".\n";
}
