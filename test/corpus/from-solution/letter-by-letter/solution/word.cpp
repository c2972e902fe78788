#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string words[] = {"planet", "plants", "pencil", "pepper", "garden", "garlic"};
    srand(time(nullptr));
    string word = words[rand() % 6];
    int points = 0;
    cout << "Guess my word!\n";
    for (int shown = 1; shown <= 4; shown++) {
        cout << "Clue: " << word.substr(0, shown) << string(word.size() - shown, '-') << "\n";
        cout << "Your guess: ";
        string guess;
        cin >> guess;
        if (guess == word) {
            cout << "Right!\n";
            points = 50 - 10 * shown;
            break;
        }
        cout << "Wrong.\n";
    }
    if (points == 0) cout << "The word was " << word << ".\n";
    cout << "Points: " << points << "\n";
}
