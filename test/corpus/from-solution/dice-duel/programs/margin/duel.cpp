#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int roll(string n) {
    int a = 1 + rand() % 6, b = 1 + rand() % 6;
    cout << n << " first die: " << a << "\n" << n << " second die: " << b << "\nTotal: " << a + b << endl;
    return a + b;
}
int main() {
    srand(time(NULL));
    int h = 0, r = 0;
    string junk;
    while (h < 3 && r < 3) {
        cout << "Enter to roll, human\n";
        getline(cin, junk);
        int x = roll("Human");
        int y = roll("Robot");
        if (x == y) cout << "Stalemate\n";
        else { cout << (x > y ? "Human" : "Robot") << " wins by " << abs(x - y) << endl; x > y ? h++ : r++; }
        cout << "Human " << h << " | Robot " << r << endl;
    }
    cout << (h > r ? "Human" : "Robot") << " wins the duel\n";
}
