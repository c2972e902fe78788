#include <iostream>
#include <iomanip>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int blacks[] = {2,4,6,8,10,11,13,15,17,20,22,24,26,28,29,31,33,35}, last = -1;
    double total = 100, bet;
    string again, pick;
    cout << fixed << setprecision(2);
    do {
        if (last >= 0) cout << "(previous spin: " << last << ")\n";
        cout << "Total: $" << total << "\nHow much would you like to bet? ";
        cin >> bet;
        while (bet < 1 || bet > total) { cout << "Invalid amount.\nHow much would you like to bet? "; cin >> bet; }
        int m;
        cout << "1: colour\n2: odd or even\n3: exact number\n";
        cin >> m;
        cout << (m == 1 ? "red or black" : m == 2 ? "odd or even" : "number from 0 to 36") << "?\n";
        cin >> pick;
        last = rand() % 37;
        string c = last == 0 ? "green" : count(blacks, blacks + 18, last) ? "black" : "red";
        cout << "The wheel shows " << last << ".\nThat pocket is " << c << ".\n";
        double change = -bet;
        if (pick == c || (pick == "odd" && last % 2) || (pick == "even" && last && last % 2 == 0)) change = bet;
        if (pick == to_string(last)) change = bet * 35;
        total += change;
        cout << (change > 0 ? "Your bet won.\n" : "Your bet lost.\n");
        if (total < 1) { cout << "You lost all your money!\n"; break; }
        cout << "Do you want to play another round? ";
        cin >> again;
    } while (again == "y");
    cout << "Ending total: $" << total << endl;
}
