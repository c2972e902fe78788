#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    string r[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"}, s = "CDHS";
    int d[48];
    srand(time(0));
    for (int i = 0; i < 48; i++) d[i] = i;
    for (int i = 0; i < 48; i++) swap(d[i], d[rand() % 48]);
    char a = 'y';
    while (a == 'y') {
        int m = 0, f = 0;
        cout << "Your cards:";
        for (int i = 0; i < 5; i++) {
            cout << " " << r[d[i] / 4] << s[d[i] % 4];
            if (d[i] % 4 == d[0] % 4) f++;
            for (int j = i + 1; j < 5; j++) if (d[i] / 4 == d[j] / 4) m++;
        }
        cout << "\nYou have: " << (f == 5 ? "flush" : m > 2 ? "three of a kind" : m == 2 ? "two pair" : m ? "pair" : "nothing");
        cout << "\nDeal again (y/n)? ";
        cin >> a;
    }
    cout << "Thanks for playing!\n";
}
