#include <iostream>
#include <random>
#include <set>
using namespace std;
int main() {
    mt19937 rng(random_device{}());
    uniform_int_distribution<int> ball(1, 20);
    set<int> spots, draw;
    int bet, x, hits = 0;
    cout << "---- Pocket Keno ----\nBet amount: ";
    cin >> bet;
    while (spots.size() < 3) {
        cout << "Spot #" << spots.size() + 1 << ": ";
        cin >> x;
        if (!spots.insert(x).second) cout << x << " is taken.\n";
    }
    while (draw.size() < 8) draw.insert(ball(rng));
    cout << "The draw (* = hit):\n";
    for (int d : draw) {
        cout << d;
        if (spots.count(d)) { cout << "*"; hits++; }
        cout << " ";
    }
    int mult[] = {0, 1, 2, 10};
    cout << "\nHits: " << hits << " of 3\nPayout: " << bet * mult[hits] << " dollars\n";
}
