#include <iostream>
#include <random>
#include <vector>
using namespace std;
class WordGame {
    string secret;
    int revealed = 1;
public:
    WordGame() {
        vector<string> v{"planet", "plants", "pencil", "pepper", "garden", "garlic"};
        random_device rd; mt19937 g(rd());
        secret = v[uniform_int_distribution<int>(0, v.size() - 1)(g)];
    }
    string clue() { string s = secret; for (size_t i = revealed; i < s.size(); i++) s[i] = '-'; return s; }
    void run() {
        int score = 0;
        while (revealed <= 4) {
            cout << "Here is your clue: " << clue() << "\n> ";
            string in; cin >> in;
            if (in == secret) { cout << "You got it!\n"; score = 10 * (5 - revealed); break; }
            cout << "Nope, wrong word.\n";
            revealed++;
        }
        cout << "The word: " << secret << "\nFinal score: " << score << endl;
    }
};
int main() { WordGame g; g.run(); }
