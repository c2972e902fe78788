#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int main() {
    const string words[] = {"cat", "goat", "toad", "otter", "rat"};
    srand(time(nullptr));
    string word = words[rand() % 5], shown(word.size(), '-');
    int misses = 0;
    while (shown != word && misses < 5) {
        char letter;
        cout << "Word: " << shown << "\nGuess a letter: ";
        if (!(cin >> letter)) return 1;
        for (size_t i = 0; i < word.size(); i++)
            if (word[i] == letter) shown[i] = letter;
        if (word.find(letter) != string::npos) cout << "Yes, it is in the word.\n";
        else cout << "No, it is not in the word. Misses: " << ++misses << "\n";
    }
    cout << (shown == word ? "You win!" : "You lose.") << " The word was " << word << ".\n";
}
