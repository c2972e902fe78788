#include <iostream>
#include <random>
#include <string>
using namespace std;
string sym[] = {"CHERRY", "LEMON", "BELL", "STAR"};
int r[3];
void show() {
    cout << "#########################\n| " << sym[r[0]] << " | " << sym[r[1]] << " | " << sym[r[2]] << " |\n#########################\n";
}
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> d(0, 3);
    int money = 10;
    char yn;
    cout << "LUCKY SLOTS\nTriple pays 9, pair pays 2, each spin costs 3\n";
    do {
        money -= 3;
        for (int &x : r) x = d(g);
        show();
        int k;
        cout << "Reel to respin (0 = keep all): ";
        cin >> k;
        if (k) { r[k - 1] = d(g); show(); }
        int same = (r[0] == r[1]) + (r[1] == r[2]) + (r[0] == r[2]);
        if (same == 3) { cout << "JACKPOT!!! +9\n"; money += 9; }
        else if (same == 1) { cout << "Two match! +2\n"; money += 2; }
        else cout << "Nothing this time.\n";
        cout << "Balance: " << money << endl;
        if (money < 3) { cout << "You can't afford another spin.\n"; break; }
        cout << "Spin again? [y/n] ";
        cin >> yn;
    } while (tolower(yn) == 'y');
    cout << "Cashing out " << money << " credits. Goodbye!\n";
}
