#include <iostream>
#include <vector>
#include <set>
#include <random>
#include <algorithm>
using namespace std;

int main() {
    vector<string> words = {"apple", "banana", "letter", "planet", "stone", "train"};
    shuffle(words.begin(), words.end(), mt19937(random_device{}()));
    string secret = words[0], board(secret.size(), '_');
    set<char> used;
    int lives = 6;
    cout << "My word has " << secret.size() << " letters. Good luck!\n";
    while (board != secret) {
        cout << "\n" << board << "   lives: " << lives << "   used: ";
        for (char u : used) cout << u << ' ';
        cout << "\nEnter letter: ";
        char c;
        cin >> c;
        if (!used.insert(c).second) { cout << "Thats a repeat.\n"; continue; }
        int hits = 0;
        for (size_t i = 0; i < secret.size(); i++)
            if (secret[i] == c) { board[i] = c; hits++; }
        if (hits) cout << "Hit!\n";
        else cout << "Miss!\n";
        if (!hits && --lives == 0) {
            cout << "GAME OVER - you lost. Answer: " << secret << endl;
            return 0;
        }
    }
    cout << "WINNER! Answer: " << secret << endl;
}
