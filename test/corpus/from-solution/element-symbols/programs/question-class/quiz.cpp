#include <algorithm>
#include <iostream>
#include <random>
using namespace std;
string up(string s) { for (char &c : s) c = toupper(c); return s; }
struct Question {
    string element, symbol;
    int run() {
        string a;
        cout << "Which symbol stands for " << element << "? "; cin >> a;
        if (up(a) == up(symbol)) { cout << "That is correct.\n"; return 2; }
        cout << a << " is not correct.\nHINT: the first letter is '" << symbol[0] << "'\nLast chance: "; cin >> a;
        if (up(a) == up(symbol)) { cout << "That is correct.\n"; return 1; }
        cout << a << " is not correct.\nANSWER: " << symbol << "\n";
        return 0;
    }
};
int main() {
    Question q[] = {{"gold", "Au"}, {"iron", "Fe"}, {"sodium", "Na"}, {"silver", "Ag"}, {"lead", "Pb"}, {"copper", "Cu"}};
    random_device rd;
    shuffle(q, q + 6, default_random_engine(rd()));
    int got[4], sum = 0;
    for (int i = 0; i < 4; i++) { got[i] = q[i].run(); sum += got[i]; }
    cout << "===== RESULTS =====\n";
    for (int i = 0; i < 4; i++) cout << q[i].element << "\t" << got[i] << " pt\n";
    cout << "Total " << sum << " out of 8\nResult: " << (sum >= 4 ? "Passed" : "Failed") << endl;
}
