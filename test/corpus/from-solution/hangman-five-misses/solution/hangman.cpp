#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string words[] = {"tree", "state", "rose", "test", "store"};
    srand(time(nullptr));
    string word = words[rand() % 5], shown(word.size(), '*'), tried;
    int left = 5;
    while (left > 0 && shown != word) {
        cout << "Word: " << shown << "\nGuess a letter: ";
        char c;
        if (!(cin >> c)) return 1;
        if (tried.find(c) != string::npos) { cout << "Already guessed.\n"; continue; }
        tried += c;
        if (word.find(c) == string::npos) { cout << "Not in the word. Misses left: " << --left << "\n"; continue; }
        cout << "Good guess.\n";
        for (size_t i = 0; i < word.size(); i++)
            if (word[i] == c) shown[i] = c;
    }
    cout << (left > 0 ? "You win!" : "You lose.") << " The word was " << word << "\n";
}
