#include <iostream>
#include <random>
using namespace std;
mt19937 mt{random_device{}()};
struct Player {
    string name;
    int total = 0, wins = 0;
    void roll() {
        uniform_int_distribution<> die(1, 6);
        int d1 = die(mt), d2 = die(mt);
        total = d1 + d2;
        cout << name << " rolls a " << d1 << " and a " << d2 << " for a total of " << total << endl;
        if (d1 == d2) cout << "Doubles!" << endl;
    }
};
int main() {
    Player h, c;
    h.name = "Player"; c.name = "Computer";
    int rounds;
    cout << "Welcome to the dice game\nPlease enter the number of rounds: ";
    cin >> rounds;
    for (int i = 1; i <= rounds; i++) {
        cout << "\nRound #" << i << endl;
        h.roll();
        string ans;
        cout << "You have " << h.total << ". Risk a reroll? [y/n] ";
        cin >> ans;
        if (ans == "y") h.roll();
        c.roll();
        if (h.total == c.total) { cout << "This round is a tie" << endl; continue; }
        Player &w = h.total > c.total ? h : c;
        w.wins++;
        cout << w.name << " wins the round" << endl;
    }
    cout << "\nPlayer won " << h.wins << " round(s)\nComputer won " << c.wins << " round(s)\n";
    if (h.wins == c.wins) cout << "Overall: draw\n";
    else cout << "Overall winner: " << (h.wins > c.wins ? h.name : c.name) << endl;
}
