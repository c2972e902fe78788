#include <iostream>
#include <random>
#include <vector>
using namespace std;

struct Round { bool won; int tries; };

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> dist(1, 50);
    vector<Round> rounds;
    char more = 'y';
    cout << "== Number Guesser ==" << endl;
    while (more != 'n' && more != 'N') {
        int hidden = dist(gen);
        Round r = {false, 0};
        do {
            int x;
            cout << "What is your guess (1-50)?" << endl;
            cin >> x;
            if (x < 1 || x > 50) {
                cout << "Not a valid guess." << endl;
            } else if (x == hidden) {
                r.tries++;
                r.won = true;
                cout << "You win! Number of tries: " << r.tries << endl;
            } else {
                r.tries++;
                cout << (x > hidden ? "Too high! " : "Too low! ") << 6 - r.tries << " tries remaining." << endl;
            }
        } while (!r.won && r.tries < 6);
        if (!r.won) cout << "You lose. I was thinking of " << hidden << "." << endl;
        rounds.push_back(r);
        cout << "Do you want to play again?" << endl;
        cin >> more;
    }
    int wins = 0;
    for (size_t i = 0; i < rounds.size(); i++) {
        cout << "Round " << i + 1 << ": " << (rounds[i].won ? "Win" : "Loss") << ", " << rounds[i].tries << " tries" << endl;
        if (rounds[i].won) wins++;
    }
    cout << "You won " << wins << " of the " << rounds.size() << " rounds you played." << endl;
}
