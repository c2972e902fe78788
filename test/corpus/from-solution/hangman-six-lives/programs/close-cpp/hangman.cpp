#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    srand(time(0));
    string words[] = {"apple", "letter", "street", "pasta", "teapot", "parrot"};
    string word = words[rand() % 6];
    string shown(word.size(), '_'), used;
    int lives = 6;
    cout << "Welcome to Hangman!" << endl;
    while (lives > 0 && shown != word) {
        cout << "Word:";
        for (char c : shown) cout << " " << c;
        cout << endl << "Lives left: " << lives << endl << "Guess a letter: ";
        char g;
        if (!(cin >> g)) return 0;
        g = tolower(g);
        if (used.find(g) != string::npos) {
            cout << "You already guessed that letter!" << endl;
        } else if (word.find(g) != string::npos) {
            cout << "Good guess!" << endl;
            for (size_t i = 0; i < word.size(); i++)
                if (word[i] == g) shown[i] = g;
        } else {
            cout << "That letter is not in the word!" << endl;
            lives--;
        }
        used += g;
    }
    cout << (lives > 0 ? "You win!" : "You lose!") << endl;
    cout << "The word was " << word << endl;
}
