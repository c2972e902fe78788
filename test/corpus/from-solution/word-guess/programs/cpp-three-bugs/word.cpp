#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    string w[] = {"tiger", "turtle", "mango", "banana", "piano", "trumpet"}, c[] = {"animal", "fruit", "instrument"}, g;
    int wins, n = 0;
    srand(time(0));
    do {
        wins = 0;
        int k = rand() % 6;
        n++;
        cout << "This word has " << w[k].size() << " letters\n";
        for (int t = 0; t < 4; t++) {
            cout << "Your word: "; cin >> g;
            for (auto &x : g) x = tolower(x);
            if (g == w[k]) { wins++; cout << "You won after " << t + 1 << " guesses\n"; break; }
            if (t == 3) { cout << "No more guesses, you lost\n"; break; }
            cout << "Miss! " << 4 - t << " guesses left\n";
            if (t == 0) cout << "Kind: " << c[k / 2] << "\n";
            if (t == 1) cout << "Begins: " << w[k][0] << "\n";
            if (t == 2) cout << "Ends: " << w[k].back() << "\n";
        }
        cout << "Go again? "; cin >> g;
    } while (g == "y");
    cout << "You won " << wins << " and played " << n << endl;
}
