#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    mt19937 gen(random_device{}());
    bernoulli_distribution coin(0.5);
    string rooms[3] = {"CAVE", "TUNNEL", "GATE ROOM"}, s;
    int pos = 1, oil = 8, digs = 0;
    bool key = false, won = false;
    cout << "##### MINE ESCAPE #####\n";
    while (!won && oil > 0) {
        cout << "[ Room: " << rooms[pos] << " | Oil: " << oil << " | Key: " << (key ? "yes" : "no") << " ]\n(west/east/dig) > ";
        if (!(cin >> s)) return 0;
        for (char &c : s) c = tolower(c);
        if (s != "west" && s != "east" && s != "dig") { cout << "Invalid input.\n"; continue; }
        oil--;
        if (s == "west" && pos > 0) { pos--; cout << "You walk west.\n"; }
        else if (s == "west") cout << "Dead end.\n";
        else if (s == "east" && pos < 2) { pos++; cout << "You walk east.\n"; }
        else if (s == "east" && key) won = true;
        else if (s == "east") cout << "Locked! You need a key.\n";
        else {
            digs++;
            if (pos == 0 && !key && coin(gen)) { key = true; cout << "You dug up the KEY!\n"; }
            else cout << "Nothing here.\n";
        }
    }
    cout << (won ? "*** YOU ESCAPED ***" : "*** OUT OF OIL - GAME OVER ***") << "\nTimes dug: " << digs << endl;
}
