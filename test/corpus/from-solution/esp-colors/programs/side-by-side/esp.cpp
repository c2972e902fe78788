#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<string> colors = {"RED", "GREEN", "BLUE", "ORANGE", "YELLOW"};
    default_random_engine engine(random_device{}());
    uniform_int_distribution<int> pick(0, 4);
    int good = 0, bad = 0;
    cout << "===== E.S.P. TESTER =====\nClear your mind and concentrate.\n";
    while (good + bad < 10) {
        string mine = colors[pick(engine)], yours;
        while (true) {
            cout << "\nEnter a color: ";
            cin >> yours;
            transform(yours.begin(), yours.end(), yours.begin(), ::toupper);
            if (find(colors.begin(), colors.end(), yours) != colors.end()) break;
            cout << yours << " is not a valid choice.\n";
        }
        cout << "You: " << yours << "   Computer: " << mine << "\n";
        if (yours == mine) { cout << "CORRECT\n"; good++; }
        else { cout << "INCORRECT\n"; bad++; }
    }
    cout << "\nRight: " << good << "\nWrong: " << bad << "\nAccuracy: " << good * 10 << "%\n";
    cout << (good >= 4 ? "Result: you may have ESP.\n" : "Result: there is no sign of ESP.\n");
}
