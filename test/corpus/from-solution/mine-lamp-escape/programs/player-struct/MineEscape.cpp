#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Player {
    int meters = 40;
    int oil = 8;
    int health = 6;
};

void display(Player p) {
    cout << "Health " << string(p.health, '*') << " (" << p.health << "/6)" << endl;
    cout << "Oil    " << string(p.oil, '#') << " (" << p.oil << ")" << endl;
    cout << p.meters << " meters untill the exit" << endl;
}

void go(Player &p, int low, int high) {
    int amt = low + rand() % (high - low + 1);
    p.meters -= amt;
    cout << "You get " << amt << " meters closer." << endl;
}

int main() {
    srand(static_cast<unsigned int>(time(nullptr)));
    Player p;
    string cmd, ending = "";
    int turns = 0;
    cout << "Commands are w (walk), r (run), s (search), q (give up)" << endl;

    while (ending == "") {
        cout << endl;
        display(p);
        cout << ">> ";
        getline(cin, cmd);
        if (cmd == "q") { ending = "You decided to give up."; break; }
        if (cmd == "w") go(p, 3, 6);
        else if (cmd == "r") {
            go(p, 6, 10);
            if (rand() % 6 < 2) {
                int d = rand() % 3 + 2;
                cout << "CRASH! Rocks come down and do " << d << " damage." << endl;
                p.health -= d;
            }
        }
        else if (cmd == "s") {
            if (rand() % 2 == 0) cout << "You come up empty handed." << endl;
            else { cout << "A flask! Thats 3 oil." << endl; p.oil += 3; }
        }
        else { cout << "You cant do that here." << endl; continue; }

        p.oil--;
        turns++;
        cout << "Your lamp burns some oil." << endl;
        if (p.oil == 0) ending = "The lamp goes out and you are lost forever.";
        if (p.meters <= 0) ending = "Fresh air! You escaped.";
        if (p.health <= 0) ending = "You collapse from your injuries.";
    }
    cout << ending << endl << "You took " << turns << (turns == 1 ? " turn." : " turns.") << endl;
    return 0;
}
