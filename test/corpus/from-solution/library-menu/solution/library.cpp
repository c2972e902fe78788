#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
using namespace std;
int main() {
    const string titles[] = {"Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"};
    bool onLoan[4] = {};
    while (true) {
        int choice, n;
        cout << "1) List 2) Borrow 3) Return 4) Fine 5) Quit\nChoice: ";
        if (!(cin >> choice) || choice == 5) break;
        if (choice == 1) {
            for (int i = 0; i < 4; i++)
                cout << i + 1 << ". " << titles[i] << " - " << (onLoan[i] ? "on loan" : "available") << "\n";
        } else if (choice == 2 || choice == 3) {
            cout << "Book number: ";
            cin >> n;
            n--;
            if (choice == 2 && onLoan[n]) cout << "That book is already on loan.\n";
            else if (choice == 3 && !onLoan[n]) cout << "That book is not on loan.\n";
            else cout << (choice == 2 ? "You borrowed " : "You returned ") << titles[n] << ".\n";
            onLoan[n] = choice == 2;
        } else if (choice == 4) {
            cout << "Days late: ";
            cin >> n;
            printf("The fine is $%.2f.\n", min(10.0, 0.25 * min(n, 7) + 0.5 * max(n - 7, 0)));
        } else cout << "Invalid choice.\n";
    }
    cout << "Goodbye.\n";
}
