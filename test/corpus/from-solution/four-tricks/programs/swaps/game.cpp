#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int main() {
    srand(time(0));
    string deck[32], suits = "CDHS";
    for (int i = 0; i < 32; i++) deck[i] = to_string(2 + i % 8) + suits[i / 8];
    for (int i = 31; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)]);
    cout << "Welcome! High card takes the trick. Suits break ties (C < D < H < S)." << endl;
    int score = 0, cpuScore = 0;
    for (int left = 4; left >= 1; left--) {
        swap(deck[4 + rand() % left], deck[3 + left]);
        string cpu = deck[3 + left];
        cout << "I play the " << cpu << "." << endl;
        for (int i = 0; i < left; i++) cout << i + 1 << ". " << deck[i] << endl;
        int pick;
        do {
            cout << "Enter a card (1-" << left << "): ";
            cin >> pick;
            if (pick < 1 || pick > left) cout << "Thats not in your hand." << endl;
        } while (pick < 1 || pick > left);
        cout << "You played the " << deck[pick - 1] << ". ";
        if (deck[pick - 1] > cpu) { cout << "That one is yours." << endl; score++; }
        else { cout << "That one is mine." << endl; cpuScore++; }
        for (int i = pick; i < left; i++) deck[i - 1] = deck[i];
    }
    cout << "You got " << score << " tricks and I got " << cpuScore << "." << endl;
    if (score > cpuScore) cout << "You beat me!" << endl;
    else if (score < cpuScore) cout << "I beat you!" << endl;
    else cout << "We tied!" << endl;
}
