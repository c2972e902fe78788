#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    string b[] = {"Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"};
    int loan[4] = {0}, c = 0, n;
    while (c != 5) {
        cout << "1) List 2) Borrow 3) Return 4) Fine 5) Quit\nChoice: ";
        cin >> c;
        if (c == 1) {
            for (n = 0; n < 4; n++) cout << n + 1 << ". " << b[n] << (loan[n] ? " - on loan\n" : " - available\n");
        } else if (c == 2) {
            cout << "Book number: "; cin >> n;
            loan[n - 1] = 1;
            cout << "You borrowed " << b[n - 1] << ".\n";
        } else if (c == 3) {
            cout << "Book number: "; cin >> n;
            if (loan[n - 1]) cout << "You returned " << b[n - 1] << ".\n";
            else cout << "That book is not on loan.\n";
            loan[n - 1] = 0;
        } else if (c == 4) {
            cout << "Days late: "; cin >> n;
            double f = n > 7 ? n * 0.5 : n * 0.25;
            if (f > 10) f = 10;
            cout << fixed << setprecision(2) << "The fine is $" << f << ".\n";
        } else if (c == 5) cout << "Goodbye.\n";
        else cout << "Invalid choice.\n";
    }
}
