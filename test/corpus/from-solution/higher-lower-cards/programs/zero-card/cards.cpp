#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int cur = rand() % 13, s = 0;
    while (true) {
        char g;
        cout << "Current card " << cur << "\nh/l? ";
        if (!(cin >> g)) break;
        int n = rand() % 13;
        cout << "New card " << n << endl;
        if (g == 'h' && n > cur) s =+ 1;
        else if (g == 'l' && cur < n) s =+ 1;
        else break;
        cout << "Correct\n";
        cur = n;
    }
    cout << "Wrong, game over. Streak " << s << endl;
}
