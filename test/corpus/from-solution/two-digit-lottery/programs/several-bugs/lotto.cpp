#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
    srand(time(0));
    int rounds = 1, total = 0, g;
    char c;
    do {
        cout << "Enter a two digit number: ";
        cin >> g;
        while (g < 10 && g > 99) { cout << "Invalid, try again: "; cin >> g; }
        int n = rand() % 100;
        cout << "Lottery number is " << n << "\n";
        if (g == n) { cout << "You win $5000\n"; total += 5000; }
        else if (g/10 == n%10 && g%10 == n/10) { cout << "You win $1500\n"; total += 1500; }
        else if (g/10 == n/10 || g/10 == n%10 || g%10 == n/10 || g%10 == n%10) { cout << "You win $200\n"; total += 200; }
        else cout << "No match\n";
        rounds++;
        cout << "Again? (y/n) ";
        cin >> c;
    } while (c == 'y');
    cout << "You played " << rounds << " rounds and won $" << total << "\n";
}
