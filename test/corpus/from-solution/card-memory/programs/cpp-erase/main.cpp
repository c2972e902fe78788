#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>
using namespace std;
int ask() { int n; cout << "Position please: "; cin >> n; return n - 1; }
int main() {
    srand(time(0));
    vector<char> pile = {'J', 'J', 'Q', 'Q', 'K', 'K'}, row;
    while (!pile.empty()) {
        int k = rand() % pile.size();
        row.push_back(pile[k]);
        pile.erase(pile.begin() + k);
    }
    bool got[6] = {};
    int score = 0, go = 0;
    while (score < 3 && go < 12) {
        go++;
        cout << "~~~ turn " << go << " ~~~" << endl;
        for (int i = 0; i < 6; i++) cout << (got[i] ? row[i] : '_') << ' ';
        cout << endl;
        int a = ask();
        int b = ask();
        if (a != b && !got[a] && !got[b]) {
            cout << "You see a " << row[a] << " and a " << row[b] << "... ";
            if (row[a] == row[b]) { cout << "its a match!" << endl; got[a] = got[b] = true; score++; }
            else cout << "no luck." << endl;
        } else cout << "Oops, you cant choose those." << endl;
    }
    if (score == 3) cout << "Winner!\nTurns: " << go << endl;
    else cout << "Game over, you lose.\nPairs: " << score << endl;
    for (int i = 0; i < 6; i++) cout << "Card " << i + 1 << " was " << row[i] << endl;
}
