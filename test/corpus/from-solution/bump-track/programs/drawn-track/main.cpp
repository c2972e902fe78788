#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void lane(int who, int at) {
    cout << "P" << who << " |";
    for (int i = 0; i <= 15; i++) cout << (i == at ? 'O' : '.');
    cout << "| space " << at << endl;
}

int main() {
    srand(time(0));
    int pos[3] = {0, 0, 0}, cur = 1, other = 2;
    cout << "==================\n    B U M P !\n==================\n";
    while (true) {
        int n;
        cout << "\n-- Player " << cur << " --\nNumber of dice: ";
        cin >> n;
        while (n < 1 || n > 2) {
            cout << "You only have two dice, and must roll at least one.\nNumber of dice: ";
            cin >> n;
        }
        int sum = 0;
        for (int i = 1; i <= n; i++) {
            int d = rand() % 6 + 1;
            cout << "Die " << i << ": " << d << endl;
            sum += d;
        }
        cout << "Total: " << sum << endl;
        if (pos[cur] + sum <= 15) {
            pos[cur] += sum;
            if (pos[cur] == pos[other]) {
                cout << "BUMP!!! Sorry, player " << other << endl;
                pos[other] = 0;
            }
        } else cout << "Overshot! You need an exact roll." << endl;
        lane(1, pos[1]);
        lane(2, pos[2]);
        if (pos[cur] == 15) break;
        swap(cur, other);
    }
    cout << "*** PLAYER " << cur << " IS THE CHAMPION ***" << endl;
}
