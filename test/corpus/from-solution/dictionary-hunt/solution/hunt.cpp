#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string words[] = {"bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"};
    srand(time(0));
    string secret = words[rand() % 8], guess;
    for (int n = 1; n <= 4; n++) {
        cout << "Guess " << n << ": ";
        if (!(cin >> guess)) return 1;
        if (guess == secret) {
            cout << "You found it in " << n << " guesses!\n";
            return 0;
        }
        int same = 0;
        for (size_t i = 0; i < 4 && i < guess.size(); i++) same += guess[i] == secret[i];
        cout << "The secret comes " << (secret < guess ? "before " : "after ") << guess << ".\n";
        cout << "Letters in place: " << same << "\n";
        if (n == 2) cout << "It ends with " << secret[3] << ".\n";
    }
    cout << "Out of guesses. The word was " << secret << ".\n";
}
