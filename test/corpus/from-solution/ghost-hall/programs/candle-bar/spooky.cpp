#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int finish(string why, int n) {
    cout << why << " It took " << n << " turn(s).\nThanks for playing!\n";
    return 0;
}
int main() {
    srand(time(0));
    int x = 0, y = 0, a = 3, b = 0;
    cout << "Get to the exit before your candel runs out...\n";
    for (int n = 1; n <= 10; n++) {
        string room[3] = {". . . .", ". . . .", ". . . E"};
        room[b][2 * a] = 'G';
        room[y][2 * x] = 'P';
        for (string s : room) cout << s << "\n";
        cout << "Candle: " << string(11 - n, '=') << "\nWhere to? ";
        char m;
        cin >> m;
        if ((m == 'w' && y == 0) || (m == 's' && y == 2) || (m == 'a' && x == 0) || (m == 'd' && x == 3)) cout << "Bonk! You hit the wall.\n";
        else if (m == 'w') y--;
        else if (m == 's') y++;
        else if (m == 'a') x--;
        else x++;
        if (x == a && y == b) return finish("The ghost grabs you!", n);
        if (x == 3 && y == 2) return finish("You are free!", n);
        int na, nb;
        do {
            na = a; nb = b;
            int by = rand() % 2 ? 1 : -1;
            if (rand() % 2) na += by; else nb += by;
        } while (na < 0 || na > 3 || nb < 0 || nb > 2);
        a = na; b = nb;
        if (a == x && b == y) return finish("The ghost grabs you!", n);
    }
    return finish("Your candle is gone.", 10);
}
