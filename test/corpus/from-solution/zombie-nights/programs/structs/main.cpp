#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
struct Survivor { int life = 10; int boards = 2; };
int main() {
    srand(time(0));
    Survivor me;
    cout << "*** ZOMBIE NIGHTS ***" << endl;
    int day;
    for (day = 1; day < 6; day++) {
        cout << "DAY: " << day << "\tHEALTH: " << me.life << "\tPLANKS: " << me.boards << endl;
        cout << "1 - Search\n2 - Rest\n3 - Give Up\nEnter option: ";
        int op;
        cin >> op;
        while (op < 1 || op > 3) { cout << "Not an option, re-enter: "; cin >> op; }
        if (op == 3) { cout << "Quitter!" << endl; return 0; }
        if (op == 2) {
            me.life += 3;
            if (me.life > 10) me.life = 10;
            cout << "After resting your health is " << me.life << endl;
        } else {
            int x = 1 + rand() % 3;
            me.boards += x;
            cout << "The search turned up " << x << " plank(s)" << endl;
        }
        int horde = 1 + rand() % 6;
        cout << horde << " zombie(s) are at the door" << endl;
        if (horde > me.boards) {
            int in = horde - me.boards;
            me.boards = 0;
            me.life -= in * 2;
            cout << in << " got in and you lost " << in * 2 << " health" << endl;
        } else {
            me.boards -= horde;
            cout << "The planks kept them out" << endl;
        }
        if (me.life <= 0) break;
    }
    if (me.life <= 0) cout << "You died. Night: " << day << endl;
    else cout << "The army rescues you. Health: " << me.life << endl;
    cout << "GAME OVER" << endl;
}
