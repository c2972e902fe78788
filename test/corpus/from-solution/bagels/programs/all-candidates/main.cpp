#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<string> options;
    for (int n = 100; n < 1000; n++) {
        string s = to_string(n);
        if (set<char>(s.begin(), s.end()).size() == 3) options.push_back(s);
    }
    mt19937 rng(random_device{}());
    string answer = options[uniform_int_distribution<int>(0, options.size() - 1)(rng)];
    int used = 0;
    string g;
    while (true) {
        cout << "Your guess: ";
        if (!(cin >> g)) break;
        if (stoi(g) < 100 || stoi(g) > 999) {
            cout << g << " is not a valid guess." << endl;
            continue;
        }
        used++;
        if (g == answer) {
            cout << "Correct, you win! You needed " << used << (used == 1 ? " guess." : " guesses.") << endl;
            break;
        }
        string f, p;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (g[i] == answer[j]) {
                    if (i == j) f += "Fermi ";
                    else p += "Pico ";
                }
        cout << (f + p == "" ? "Bagels" : f + p) << endl;
        if (used == 10) {
            cout << "No more guesses, so you lose. I was thinking of " << answer << "." << endl;
            break;
        }
        cout << "(" << 10 - used << " remaining)" << endl;
    }
}
