#include <iostream>
#include <random>
#include <string>
using namespace std;
bool isRed(int n) { return (n <= 10 || (n >= 19 && n <= 28)) ? n % 2 == 1 : n % 2 == 0; }
int main() {
    mt19937 g(random_device{}());
    string talk[] = {"Round and round she goes...", "Fingers crossed...", "The wheel slows down..."};
    long long bank = 100, bet;
    char go = 'y';
    while (go == 'y') {
        cout << "Your bankroll is $" << bank << ". What will you bet? ";
        cin >> bet;
        if (bet < 1 || bet > bank) { cout << "The table refuses that bet.\n"; continue; }
        int kind;
        string pick;
        cout << "Colour (1), odd/even (2) or number (3)? ";
        cin >> kind;
        cout << "And your call? ";
        cin >> pick;
        cout << talk[g() % 3] << endl;
        int n = uniform_int_distribution<int>(0, 36)(g);
        string c = n == 0 ? "green" : isRed(n) ? "red" : "black";
        cout << "It's " << c << ", number " << n << endl;
        bool w = kind == 1 ? pick == c : kind == 2 ? n && (pick == "even") == (n % 2 == 0) : stoi(pick) == n;
        long long after = w ? bank + bet * (kind == 3 ? 35 : 1) : bank - bet;
        cout << (w ? "You won" : "You lost") << ": $" << bank << " -> $" << after << endl;
        bank = after;
        if (bank == 0) { cout << "Flat broke. Security will show you out.\n"; return 0; }
        cout << "Stay at the table? (y/n) ";
        cin >> go;
    }
    cout << "You take home $" << bank << ". Come back soon!\n";
}
