#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

int main() {
    vector<string> v = {"banana", "pencil", "guitar", "window", "orange", "rocket"};
    mt19937 rng(random_device{}());
    int score = 0, solved = 0;
    for (int i = 0; i < 3; i++) {
        shuffle(v.begin(), v.end(), rng);
        string shown, guess;
        for (char c : v[0]) shown += string("aeiou").find(c) == string::npos ? c : '_';
        cout << "Can you read this? " << shown << " (" << shown.size() << " letters)\n";
        int tries = 0;
        do {
            cout << "Answer: ";
            getline(cin, guess);
            transform(guess.begin(), guess.end(), guess.begin(), ::tolower);
            tries++;
            if (guess != v[0]) cout << (tries == 1 ? "Wrong, try again.\n" : "Wrong, it's " + v[0] + ".\n");
        } while (guess != v[0] && tries < 2);
        if (guess == v[0]) {
            cout << "Thats the one!\n";
            solved++;
            score += tries == 1 ? 3 : 1;
        }
        cout << "[score: " << score << "]\n";
    }
    cout << "You end with " << score << " points. " << solved << " word(s) solved.\n";
}
