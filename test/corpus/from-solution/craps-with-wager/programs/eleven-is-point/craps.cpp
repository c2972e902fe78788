#include <iostream>
#include <random>
using namespace std;

random_device rd;
mt19937 eng(rd());
uniform_int_distribution<int> die(1, 6);

int shoot() {
    int a = die(eng);
    int b = die(eng);
    cout << "The dice show " << a << " and " << b << " (" << a + b << ")\n";
    return a + b;
}

int main() {
    int bank = 1000, bet;
    char more;
    cout << "Lets play craps. Bank: $" << bank << "\n";
    do {
        cout << "Your bet: $";
        cin >> bet;
        while (bet <= 0 || bet > bank) {
            cout << "Not a valid bet. Your bet: $";
            cin >> bet;
        }
        int first = shoot();
        bool win = false;
        if (first == 7)
            win = true;
        else if (first != 2 && first != 3 && first != 12) {
            cout << "The point is " << first << "\n";
            int s;
            do { s = shoot(); } while (s != 7 && s != first);
            win = s == first;
        }
        cout << (win ? "You won!\n" : "You lost!\n");
        bank += win ? bet : -bet;
        cout << "Bank: $" << bank << "\n";
        if (bank == 0) { cout << "You're busted.\n"; return 0; }
        cout << "One more? (y/n) ";
        cin >> more;
    } while (more == 'y');
    cout << "You end with $" << bank << "\n";
}
