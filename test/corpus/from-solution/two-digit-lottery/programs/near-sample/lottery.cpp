#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int prize(int p, int n) {
    if (p == n) return 5000;
    if (p % 10 * 10 + p / 10 == n) return 1500;
    if (p / 10 == n / 10 || p / 10 == n % 10 || p % 10 == n / 10 || p % 10 == n % 10) return 200;
    return 0;
}

int main() {
    srand(time(0));
    int rounds = 0, total = 0, pick;
    char again = 'y';
    while (again == 'y') {
        cout << "Enter your pick (10-99): ";
        cin >> pick;
        if (pick < 10 || pick > 99) {
            cout << "That is not a two digit number." << endl;
            continue;
        }
        int n = rand() % 90 + 10;
        int won = prize(pick, n);
        cout << "The lottery number is " << n << endl;
        if (won == 5000) cout << "Exact match: you win $5000" << endl;
        else if (won == 1500) cout << "Digits reversed: you win $1500" << endl;
        else if (won == 200) cout << "One digit matches: you win $200" << endl;
        else cout << "Sorry, no match." << endl;
        total += won;
        rounds++;
        cout << "Play again (y/n)? ";
        cin >> again;
    }
    cout << "Rounds played: " << rounds << endl << "Total won: $" << total << endl;
}
