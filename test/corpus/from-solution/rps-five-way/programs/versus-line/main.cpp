#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

bool beats(string a, string b) {
    if (a == "rock") return b == "scissors" || b == "lizard";
    if (a == "paper") return b == "rock" || b == "spock";
    if (a == "scissors") return b == "paper" || b == "lizard";
    if (a == "lizard") return b == "paper" || b == "spock";
    return b == "rock" || b == "scissors";
}

int main() {
    srand(time(0));
    string all[5] = {"rock", "paper", "scissors", "lizard", "spock"};
    int w = 0, l = 0, t = 0;
    char more = 'y';
    while (more == 'y') {
        string u;
        cout << "Choose your weapon: ";
        cin >> u;
        if (u != all[0] && u != all[1] && u != all[2] && u != all[3] && u != all[4]) {
            cout << u << " is not a weapon\n";
            continue;
        }
        string c = all[rand() % 5];
        cout << "(you) " << u << " vs " << c << " (cpu)\n";
        if (u == c) { cout << "Tie game\n"; t++; }
        else if (beats(u, c)) { cout << "Victory!\n"; w++; }
        else { cout << "Defeat...\n"; l++; }
        cout << "Record (W-L-T): " << w << "-" << l << "-" << t << "\n\nRematch? (y/n) ";
        cin >> more;
    }
    if (w > l) cout << "You beat the computer overall!\n";
    else cout << "Better luck next time.\n";
}
