#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    const vector<string> words = {"CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE"};
    srand(time(nullptr));
    const string password = words[rand() % words.size()];
    cout << "Security terminal\n";
    for (const string &word : words) cout << word << "\n";
    int attempts = 4;
    while (attempts > 0) {
        cout << "Attempts left: " << attempts << "\nEnter password: ";
        string guess;
        if (!(cin >> guess)) return 0;
        for (char &c : guess) c = toupper(c);
        if (find(words.begin(), words.end(), guess) == words.end()) {
            cout << "That word is not on the list.\n";
        } else if (guess == password) {
            cout << "Access granted.\n";
            return 0;
        } else {
            int likeness = 0;
            for (int i = 0; i < 5; i++) likeness += guess[i] == password[i];
            cout << "Access denied.\nLikeness: " << likeness << "\n";
            attempts--;
        }
    }
    cout << "Terminal locked.\nThe password was " << password << ".\n";
}
