#include <iostream>
#include <algorithm>
#include <random>
using namespace std;
int main() {
    string words[] = {"planet", "garden", "window", "basket", "monkey"}, g;
    mt19937 rng(random_device{}());
    int total = 0;
    char again;
    cout << "\tWelcome to Word Jumble!\n\n";
    do {
        string w = words[rng() % 5], j = w;
        shuffle(j.begin(), j.end(), rng);
        cout << "The jumble is: " << j << endl;
        int pts = 10;
        do {
            cout << "Your guess: ";
            cin >> g;
            if (g == "hint") { cout << "The word starts with '" << w[0] << "'.\n"; pts -= 3; if (pts < 0) pts = 0; }
            else if (g == "skip") cout << "The word was " << w << ".\n";
            else if (g == w) { cout << "Correct! You earned " << pts << " points.\n"; total += pts; }
            else cout << "That is not it.\n";
        } while (g != w && g != "skip");
        cout << "Total score: " << total << "\nPlay again? (y/n) ";
        cin >> again;
    } while (again == 'y');
    cout << "Thanks for playing!\n";
}
