#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string list[] = {"apple", "banana", "letter", "planet", "stone", "train"};
    string word = list[rand() % 6], show(word.length(), '_'), old;
    int lives = 6;
    while (lives > 0 && show != word) {
        char c;
        cout << "So far: " << show << "\nYou have " << lives << " lives\nNext letter? ";
        cin >> c;
        if (old.find(c) != string::npos) cout << "Used that already\n";
        else if (word.find(c) != string::npos) { show[word.find(c)] = c; cout << "Found it\n"; }
        else { lives--; cout << "No luck\n"; }
        old += c;
    }
    cout << (lives ? "You won, it is " : "You lost, it is ") << word << endl;
}
