#include <iostream>
#include <cstdlib>
#include <cctype>
#include <ctime>
using namespace std;

int getCall() {
    char c;
    cout << "What's your call, (h)eads or (t)ails? ";
    while (cin >> c && tolower(c) != 'h' && tolower(c) != 't') cout << "Only h or t: ";
    return tolower(c) == 'h' ? 1 : 2;
}

int main() {
    srand(time(nullptr));
    string side[] = {"", "Heads", "Tails"}, reply = "y";
    int played = 0, matched = 0;
    while (reply == "y") {
        int call = getCall(), coin = rand() % 2 + 1;
        cout << "You said " << side[call] << " and the coin is " << side[coin];
        if (call == coin) { cout << ", so you are correct!\n"; matched++; }
        else cout << ", so you are wrong.\n";
        played++;
        cout << "Go again (y/n)? ";
        cin >> reply;
    }
    cout << "Out of " << played << " flips you called " << matched << " correctly.\nThanks for playing!\n";
}
