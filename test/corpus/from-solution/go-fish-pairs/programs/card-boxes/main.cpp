#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

void print(vector<int> v) {
    sort(v.begin(), v.end());
    for (int c : v) cout << "[" << c << "]";
    cout << endl;
}

int main() {
    vector<int> deck;
    for (int i = 0; i < 24; i++) deck.push_back(i % 6 + 1);
    random_device rd;
    mt19937 g(rd());
    shuffle(deck.begin(), deck.end(), g);
    vector<int> you(deck.begin(), deck.begin() + 5), bot(deck.begin() + 5, deck.begin() + 10);
    int top = 10;
    cout << "><(((*>  GO FISH  <*)))><\nShuffling...\n";
    for (int round = 0; round < 4; round++) {
        cout << "Cards left in deck: " << 24 - top << "\nYOUR CARDS\n";
        print(you);
        int r;
        cout << "Pick a rank (1-6): ";
        while (cin >> r && count(you.begin(), you.end(), r) == 0)
            cout << "No cheating! Pick one that you have.\nPick a rank (1-6): ";
        int n = count(bot.begin(), bot.end(), r);
        if (n == 0) {
            cout << "Nope. Go Fish.\nNew card: [" << deck[top] << "]\n";
            you.push_back(deck[top++]);
        } else {
            cout << "Yes! Cards won: " << n << endl;
            you.insert(you.end(), n, r);
            bot.erase(remove(bot.begin(), bot.end(), r), bot.end());
        }
    }
    cout << "GAME OVER\n";
    print(you);
    int score = 0;
    for (int r = 1; r <= 6; r++) score += count(you.begin(), you.end(), r) / 2;
    cout << "Total pairs = " << score << endl;
}
