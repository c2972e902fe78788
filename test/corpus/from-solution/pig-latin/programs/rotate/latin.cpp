#include <iostream>
#include <string>
using namespace std;

bool isVowel(char c) { return string("aeiou").find(c) != string::npos; }

int main() {
    cout << "This program converts English to Pig Latin.\n";
    cout << "Example: pig becomes igpay and egg becomes eggway.\n\n";
    cout << "Please enter a sentence (letters only): ";
    string s, w, all;
    getline(cin, s);
    s += ' ';
    for (char c : s) {
        if (c != ' ') { w += tolower(c); continue; }
        if (w.empty()) continue;
        if (isVowel(w[0])) w += "w";
        else for (size_t i = 0; i < w.size() && !isVowel(w[0]); i++) w = w.substr(1) + w[0];
        all += w + "ay ";
        w = "";
    }
    cout << "--------------------\n" << all << "\n--------------------\n";
}
