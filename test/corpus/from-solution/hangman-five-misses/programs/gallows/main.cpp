#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
void draw(int m) {
    cout << " +--+\n |  " << (m > 0 ? "O" : "") << "\n | " << (m > 2 ? "/" : " ") << (m > 1 ? "|" : "") << (m > 3 ? "\\" : "");
    cout << "\n | " << (m > 4 ? "/ \\" : "") << "\n===\n";
}
int main() {
    srand(time(0));
    string bank[5] = {"tree", "state", "rose", "test", "store"};
    string word = bank[rand() % 5], cur(word.length(), '*'), all = "";
    int wrong = 0;
    cout << "Welcome to hangman!!" << endl;
    while (wrong < 5) {
        cout << "Current word: " << cur << endl << "Enter your guess" << endl;
        char g;
        cin >> g;
        if (all.find(g) != string::npos) { cout << "You used that one before" << endl; continue; }
        all += g;
        bool ok = false;
        for (int i = 0; i < (int)word.length(); i++)
            if (word[i] == g) { cur[i] = g; ok = true; }
        if (ok) cout << "Correct!" << endl;
        else { wrong++; draw(wrong); cout << "Wrong! You have " << 5 - wrong << " misses remaining" << endl; }
        if (cur == word) { cout << "WINNER! The word is " << word << endl; return 0; }
    }
    cout << "GAME OVER! The word is " << word << endl;
}
