#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string all[5] = {"planet", "garden", "window", "basket", "monkey"}, more = "y";
    int score = 0;
    while (more == "y") {
        string w = all[rand() % 5], t;
        int p = 10;
        cout << "Mixed up word: ";
        for (int i = 0; i < 6; i++) cout << w[rand() % 6];
        cout << endl;
        while (t != w && t != "skip") {
            cout << "Take a guess: ";
            cin >> t;
            if (t == w) cout << "Nice, you get " << p << endl;
            else if (t == "skip") cout << "Answer was " << w << endl;
            else if (t == "hint") { cout << "Starts with " << w[0] << endl; p = p > 3 ? p - 3 : 0; }
            else cout << "Try again" << endl;
        }
        score += p;
        cout << "Score is now " << score << "\nOne more? (y/n) ";
        cin >> more;
    }
}
