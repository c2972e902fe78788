#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int choice, solved = 0, asked = 0;
    do {
        cout << "\tMath Tutor Menu\n1. Addition problem\n2. Subtraction problem\n3. Multiplication problem\n4. Quit\nEnter your choice (1-4): ";
        cin >> choice;
        if (choice >= 1 && choice <= 3) {
            int n1 = 1 + rand() % 10, n2 = 1 + rand() % 10, ans, user, tries = 1;
            char op;
            if (choice == 1) { op = '+'; ans = n1 + n2; }
            else if (choice == 2) { if (n2 > n1) swap(n1, n2); op = '-'; ans = n1 - n2; }
            else { op = '*'; ans = n1 * n2; }
            cout << "\n" << setw(4) << n1 << "\n" << op << setw(3) << n2 << "\n----\n";
            cin >> user;
            while (user != ans && tries++ < 3) { cout << "Try again: "; cin >> user; }
            asked++;
            if (user == ans) { cout << "Congratulations! That's right.\n"; solved++; }
            else cout << "Sorry, the correct answer is " << ans << ".\n";
        }
    } while (choice != 4);
    cout << "Solved " << solved << " / " << asked << endl;
}
