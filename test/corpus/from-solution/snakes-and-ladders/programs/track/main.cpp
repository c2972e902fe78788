#include <iostream>
#include <map>
#include <random>
#include <string>
using namespace std;

int main() {
    map<int, int> links = {{3, 11}, {8, 17}, {15, 24}, {13, 5}, {22, 10}, {27, 18}};
    mt19937 rng(random_device{}());
    uniform_int_distribution<> d6(1, 6);
    cout << "=== SNAKES & LADDERS ===\nLadders: 3->11 8->17 15->24\nSnakes: 13->5 22->10 27->18\n";
    int square[3] = {0, 0, 0};
    for (int player = 1;; player = player % 2 + 1) {
        cout << "Player " << player << " - press ENTER to throw";
        string junk;
        getline(cin, junk);
        int roll = d6(rng);
        int &me = square[player];
        cout << "Player " << player << " threw a " << roll << ".\n";
        if (me + roll <= 30) me += roll;
        else cout << "That goes off the board. Stay put.\n";
        if (links.count(me)) {
            cout << (links[me] > me ? "You found a ladder.\n" : "A snake bit you.\n");
            me = links[me];
        }
        cout << "Position: " << me << "\n[" << string(me, '=') << string(30 - me, '.') << "]\n";
        if (me == 30) {
            cout << "*** PLAYER " << player << " IS THE WINNER ***\n";
            return 0;
        }
    }
}
