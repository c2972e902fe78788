#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    string pick[3] = {"paper", "scissors", "rock"};
    mt19937 g(random_device{}());
    uniform_int_distribution<> d(0, 2);
    int rounds, wins = 0, losses = 0, ties = 0;
    cout << "Rules: rock beats scissors, scissors beats paper, paper beats rock.\n";
    cout << "Number of rounds to play: ";
    cin >> rounds;
    for (int r = 1; r <= rounds; r++) {
        string u;
        cout << "[" << r << "] Your choice: ";
        cin >> u;
        int c = d(g);
        cout << "Computer's choice: " << pick[c] << endl;
        if (u == pick[c]) { cout << "Result: TIE\n"; ties++; }
        else if (u == pick[(c + 1) % 3]) { cout << "Result: WIN\n"; wins++; }
        else { cout << "Result: LOSS\n"; losses++; }
    }
    cout << "==== Final Score ====\n";
    cout << "Ties.....: " << ties << "\nWins.....: " << wins << "\nLosses...: " << losses << endl;
}
