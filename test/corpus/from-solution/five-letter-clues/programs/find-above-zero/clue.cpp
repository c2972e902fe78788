#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    string words[6] = {"crane", "plant", "shore", "brick", "mound", "least"};
    srand(time(0));
    string word = words[rand() % 6], guess;
    int count = 0;
    while (count < 4) {
        cout << "Guess the word: ";
        cin >> guess;
        if (guess.size() != 5) {
            cout << "That is not five letters.\n";
            continue;
        }
        count++;
        if (guess == word) {
            cout << "Correct, you win! Guesses: " << count << endl;
            return 0;
        }
        cout << "Clue: ";
        for (int i = 0; i < 5; i++) {
            int at = word.find(guess[i]);
            if (guess[i] == word[i]) cout << "G ";
            else if (at > 0) cout << "Y ";
            else cout << "- ";
        }
        cout << endl;
    }
    cout << "You lose. The word was " << word << endl;
}
