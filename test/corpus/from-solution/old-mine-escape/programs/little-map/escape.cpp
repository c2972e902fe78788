#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int here = 1, lamp = 8, tries = 0;
bool haveKey = false;
void finish(string msg) { cout << msg << endl << "Total digs: " << tries << endl << "Thanks for playing" << endl; exit(0); }
int main() {
    srand(time(0));
    string name[] = {"Cave", "Tunnel", "Gate Room"}, cmd;
    cout << "Find the key and get through the gate before your oil runs out.\nCommands are west, east and dig.\n";
    while (true) {
        cout << endl;
        for (int i = 0; i < 3; i++) cout << (i == here ? "(@)" : "( )") << (i < 2 ? "--" : "\n");
        cout << "Location: " << name[here] << endl << "Lamp oil: " << lamp << "/8" << endl << "Enter command: ";
        if (!(cin >> cmd)) break;
        for (size_t i = 0; i < cmd.size(); i++) cmd[i] = toupper(cmd[i]);
        if (cmd == "WEST") {
            if (here == 0) cout << "You can't go that way." << endl; else here--;
            lamp--;
        } else if (cmd == "EAST") {
            if (here < 2) here++;
            else if (haveKey) finish("You unlock the gate and escape!");
            else cout << "It is locked tight." << endl;
            lamp--;
        } else if (cmd == "DIG") {
            tries++; lamp--;
            cout << "Digging... ";
            if (here == 0 && !haveKey && rand() % 6 + 1 > 3) { haveKey = true; cout << "you found the key!" << endl; }
            else cout << "no luck." << endl;
        } else cout << "Command not recognized." << endl;
        if (lamp == 0) finish("Everything goes dark. You lose!");
    }
}
