#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

struct Question { string element, symbol, given; };

string lower(string s) {
    for (auto &c : s) c = tolower(c);
    return s;
}

int main() {
    vector<Question> qs = {{"Gold","Au"},{"Silver","Ag"},{"Iron","Fe"},{"Sodium","Na"},{"Potassium","K"},{"Lead","Pb"},{"Copper","Cu"},{"Tin","Sn"}};
    shuffle(qs.begin(), qs.end(), mt19937(random_device()()));
    int n, good = 0;
    cout << "Pick a quiz length from 1 to 8: ";
    cin >> n;
    while (n < 1 or n > 8) {
        cout << "Out of range.\nPick a quiz length from 1 to 8: ";
        cin >> n;
    }
    for (int i = 0; i < n; i++) {
        cout << i+1 << ". " << qs[i].element << ": ";
        cin >> qs[i].given;
        if (lower(qs[i].given) == lower(qs[i].symbol)) { cout << "   [CORRECT]\n"; good++; }
        else cout << "   [WRONG] expected " << qs[i].symbol << "\n";
    }
    cout << "\n----- REPORT -----\n" << left << setw(12) << "Element" << setw(12) << "You" << "Key\n";
    for (int i = 0; i < n; i++)
        cout << setw(12) << qs[i].element << setw(12) << qs[i].given << qs[i].symbol << "\n";
    cout << "Score: " << good << " / " << n << "\n";
    cout << "Percentage: " << fixed << setprecision(1) << 100.0 * good / n << " %\n";
}
