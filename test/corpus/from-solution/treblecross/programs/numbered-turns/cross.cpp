#include <iostream>
#include <vector>
using namespace std;

int main() {
    vector<char> v(9, '-');
    cout << "***************\n* Treblecross *\n***************\n";
    for (int turn = 1; ; turn++) {
        int p = turn % 2 == 1 ? 1 : 2, sq;
        cout << "\nTurn " << turn << endl;
        for (char c : v) cout << "[" << c << "]";
        cout << "\nPlayer " << p << " is up.\n";
        while (true) {
            cout << "Square number: ";
            cin >> sq;
            if (sq < 1 || sq > 9) cout << "That is off the board.\n";
            else if (v[sq - 1] == 'X') cout << "Somebody already went there.\n";
            else break;
        }
        v[sq - 1] = 'X';
        int run = 0;
        for (char c : v) {
            run = c == 'X' ? run + 1 : 0;
            if (run == 3) {
                for (char d : v) cout << "[" << d << "]";
                cout << "\nPlayer " << p << " WINS with " << turn << " squares filled\n";
                return 0;
            }
        }
    }
}
