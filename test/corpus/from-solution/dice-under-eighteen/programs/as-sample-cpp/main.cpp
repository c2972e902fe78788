#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int roll() { return rand() % 6 + 1; }
int main() {
    srand(time(0));
    int t = 0;
    char c = 'y';
    while (c == 'y') {
        int a = roll(), b = roll();
        t += a + b;
        cout << "You rolled " << a << " and " << b << ". Your total is " << t << ".\n";
        if (t > 18) { cout << "You went over 18. You lose.\n"; return 0; }
        cout << "Roll again (y/n)? ";
        cin >> c;
    }
    int k = roll() + roll() + roll();
    cout << "The computer's total is " << k << ".\n";
    if (t > k) cout << "You win!\n";
    else if (t < k) cout << "The computer wins.\n";
    else cout << "It is a tie.\n";
}
