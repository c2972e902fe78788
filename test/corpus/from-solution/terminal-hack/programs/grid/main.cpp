#include <iostream>
#include <random>
#include <string>
using namespace std;
const string W[8] = {"CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE"};
bool listed(string s) {
    for (auto &w : W) if (w == s) return true;
    return false;
}
int main() {
    mt19937 rng(random_device{}());
    string key = W[uniform_int_distribution<int>(0, 7)(rng)];
    cout << "+-------------------------+\n";
    for (int r = 0; r < 2; r++) {
        cout << "| ";
        for (int c = 0; c < 4; c++) cout << W[r * 4 + c] << " ";
        cout << "|\n";
    }
    cout << "+-------------------------+\n";
    for (int lives = 4; lives > 0;) {
        string s;
        cout << "[attempts " << lives << "/4] login: ";
        if (!(cin >> s)) return 0;
        for (auto &ch : s) ch = toupper(ch);
        if (s == key) { cout << "[OK] Access granted\n"; return 0; }
        if (!listed(s)) { cout << "[??] No such word on the list\n"; continue; }
        int hits = 0;
        for (size_t i = 0; i < s.size(); i++) if (s[i] == key[i]) hits++;
        cout << "[NO] Access denied\n[..] Matching positions: " << hits << "\n";
        lives--;
    }
    cout << "[!!] Terminal locked\n[..] Password: " << key << "\n";
}
