#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int num = 1 + rand() % 50, g = 0, used = 0;
    cout << "==== HI LO ====\n";
    while (used++ < 7) {
        cout << "> "; cin >> g;
        if (g == num) { cout << "Bingo, you win\n"; return 0; }
        cout << (g > num ? "Your guess is too high" : "Your guess is too low") << endl;
        if (abs(g - num) <= 3) cout << "(so close tho)\n";
    }
    cout << "You loose. I picked " << num << endl;
}
