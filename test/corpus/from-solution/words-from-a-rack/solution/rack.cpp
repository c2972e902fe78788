#include <cctype>
#include <iostream>
#include <set>
#include <string>
using namespace std;

bool fits(const string &word) {
    string rack = "painters";
    for (char c : word) {
        size_t at = rack.find(c);
        if (at == string::npos) return false;
        rack.erase(at, 1);
    }
    return true;
}

int main() {
    set<string> found;
    int total = 0;
    cout << "Rack: PAINTERS\n";
    while (found.size() < 5) {
        string word;
        cout << "Your word: ";
        if (!(cin >> word)) break;
        for (char &c : word) c = tolower(c);
        if (word == "done") break;
        if (word.size() < 3) cout << "Too short.\n";
        else if (!fits(word)) cout << "Not in the rack.\n";
        else if (!found.insert(word).second) cout << "Already used.\n";
        else {
            int points = word.size() + (word.size() >= 6 ? 5 : 0);
            total += points;
            cout << "Points: " << points << "\n";
        }
    }
    cout << "Words found: " << found.size() << "\nTotal points: " << total << "\n";
}
