#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

bool beats(string a, string b) {
    return (a == "rock" && b == "scissors") || (a == "scissors" && b == "paper") || (a == "paper" && b == "rock");
}

int main() {
    mt19937 rng(random_device{}());
    vector<string> moves = {"rock", "paper", "scissors"};
    int goal, human = 0, ai = 0;
    cout << "Wins required? ";
    cin >> goal;
    while (human < goal && ai < goal) {
        string m;
        cout << "Your pick > ";
        if (!(cin >> m)) return 0;
        if (m != moves[0] && m != moves[1] && m != moves[2]) {
            cout << "\"" << m << "\" is not allowed." << endl;
            continue;
        }
        string o = moves[uniform_int_distribution<int>(0, 2)(rng)];
        cout << "Opponent's pick: " << o << endl;
        if (beats(m, o)) { human++; cout << "Round won" << endl; }
        else if (beats(o, m)) { ai++; cout << "Round lost" << endl; }
        else cout << "Round tied" << endl;
        cout << "You " << human << "/" << goal << ", opponent " << ai << "/" << goal << endl;
    }
    cout << (human == goal ? "Victory! You won the match." : "Defeat! You lost the match.") << endl;
}
