#include <iostream>
#include <random>
#include <vector>
using namespace std;
int main() {
    vector<pair<string, string>> v = {{"tiger", "animal"}, {"turtle", "animal"}, {"mango", "fruit"}, {"banana", "fruit"}, {"piano", "instrument"}, {"trumpet", "instrument"}};
    mt19937 r(random_device{}());
    int wins = 0, total = 0;
    string s;
    cout << "Word Detective\nYou get 4 guesses per case.\n";
    do {
        auto p = v[uniform_int_distribution<int>(0, 5)(r)];
        cout << "New case: " << p.first.size() << " letters\n";
        total++;
        for (int i = 1;; i++) {
            cout << "[" << i << "/4] > ";
            cin >> s;
            for (char &c : s) c = tolower(c);
            if (s == p.first) { cout << "Solved! You win on guess " << i << ".\n"; wins++; break; }
            if (i == 4) { cout << "It was " << p.first << ". You lose.\n"; break; }
            cout << "Wrong, " << 4 - i << " remaining. What we know:\n - category " << p.second << "\n";
            if (i > 1) cout << " - begins with " << p.first.front() << "\n";
            if (i > 2) cout << " - ends with " << p.first.back() << "\n";
        }
        cout << "Take another case? (y/n) ";
        cin >> s;
    } while (s == "y");
    cout << "Games won: " << wins << "\nGames played: " << total << endl;
}
