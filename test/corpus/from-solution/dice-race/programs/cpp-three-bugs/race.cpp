#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
void lane(int p, char c) {
    for (int i = 1; i <= 30; i++) cout << (i == p ? c : '-');
    cout << "\n";
}
int main() {
    srand(time(NULL));
    string name, s;
    cout << "Racer name: ";
    getline(cin, name);
    int p = 0, c = 0, r = 0;
    while (p < 30 && c < 30) {
        cout << "ENTER to roll: ";
        getline(cin, s);
        r++;
        int d = rand() % 6 + 1;
        p += d;
        if (p == 9 || p == 17 || p == 26) {
            cout << "You hit a slide!\n";
            p = p == 9 ? 4 : p == 17 ? 10 : 15;
        }
        cout << "You roll " << d << " and are on " << p << "\n";
        if (p < 30) {
            d = rand() % 6 + 1;
            c += d;
            cout << "Computer rolls " << d << " and is on " << c << "\n";
        }
        lane(p, 'P');
        lane(p, 'C');
    }
    cout << (p >= 30 ? name : "Computer") << " takes the race in " << r << " rounds\n";
}
