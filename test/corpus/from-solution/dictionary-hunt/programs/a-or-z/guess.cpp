#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
void hints(string word, string guess) {
    if (word < guess) cout << "Nope, go back toward A." << endl;
    else cout << "Nope, go on toward Z." << endl;
    int count = 0;
    for (int i = 0; i < 4; i++) if (word.at(i) == guess.at(i)) count++;
    cout << "You have " << count << " in the right place." << endl;
}
int main() {
    srand(time(0));
    string word = string("bakebarkcakecardlakelarkmarkward").substr(rand() % 8 * 4, 4), guess;
    int wrong = 0;
    while (wrong < 4) {
        cout << "Guess the word: ";
        getline(cin, guess);
        if (guess == word) { cout << "Thats it! You needed " << wrong + 1 << " guesses." << endl; break; }
        hints(word, guess);
        wrong++;
        if (wrong == 2) cout << "Psst... it ends in " << word[3] << endl;
    }
    if (wrong == 4) cout << "Sorry! It was " << word << endl;
    cout << "Goodbye." << endl;
}
