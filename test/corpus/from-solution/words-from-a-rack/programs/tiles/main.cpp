#include <iostream>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;
int main() {
    const string letters = "PAINTERS";
    vector<string> got;
    int score = 0;
    cout << "<<< WORD BUILDER >>>\n";
    while (got.size() != 5) {
        for (char c : letters) cout << "[" << c << "]";
        cout << "\nWord " << got.size() + 1 << " of 5 (or done): ";
        string s;
        if (!(cin >> s)) break;
        transform(s.begin(), s.end(), s.begin(), ::toupper);
        if (s == "DONE") break;
        if (s.length() <= 2) { cout << "Words need at least 3 letters.\n"; continue; }
        size_t matched = 0;
        for (char c : letters) if (s.find(c) != string::npos) matched++;
        if (matched != s.length()) { cout << "You don't have the letters for " << s << ".\n"; continue; }
        if (find(got.begin(), got.end(), s) != got.end()) { cout << "You already played " << s << ".\n"; continue; }
        int p = s.length() >= 6 ? s.length() + 5 : s.length();
        score += p;
        got.push_back(s);
        cout << s << " scores " << p << "! Score is now " << score << ".\n";
    }
    cout << "GAME OVER\nWords: " << got.size() << "\nScore: " << score << endl;
}
