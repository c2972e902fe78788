#include <algorithm>
#include <cctype>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

string lower(string s) {
    for (char &c : s) c = tolower(c);
    return s;
}

int countVowels(string s) {
    int n = 0;
    for (char c : lower(s))
        if (string("aeiou").find(c) != string::npos) n++;
    return n;
}

int main() {
    string word, answer = "y";
    cout << "Word Analyzer\n\n";
    while (answer == "y") {
        cout << "Word to analyze: ";
        cin >> word;
        string back = word;
        reverse(back.begin(), back.end());
        cout << "------------------------------\n" << left << boolalpha;
        cout << setw(14) << "Original" << word << "\n";
        cout << setw(14) << "Backwards" << back << "\n";
        cout << setw(14) << "Length" << word.size() << "\n";
        cout << setw(14) << "Vowel count" << countVowels(word) << "\n";
        cout << setw(14) << "Palindrome" << (lower(word) == lower(back)) << "\n";
        cout << "------------------------------\n";
        cout << "Run again [y/n]: ";
        cin >> answer;
    }
    return 0;
}
