#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int choice;
    cout << fixed << setprecision(2);
    do {
        cout << "Temperature Menu\n1. Celsius to Fahrenheit\n2. Fahrenheit to Celsius\n3. Display table\n4. Quit\nEnter your choice: ";
        cin >> choice;
        double deg;
        if (choice == 1) {
            cout << "Enter Celsius: ";
            cin >> deg;
            cout << "The temperature in Fahrenheit is " << 9.0 / 5 * deg + 32 << endl;
        } else if (choice == 2) {
            cout << "Enter Fahrenheit: ";
            cin >> deg;
            cout << "The temperature in Celsius is " << 5.0 / 9 * (deg - 32) << endl;
        } else if (choice == 3) {
            int first, last;
            cout << "Enter first Celsius value: ";
            cin >> first;
            cout << "Enter last Celsius value: ";
            cin >> last;
            cout << setw(8) << "Celsius" << setw(12) << "Fahrenheit" << "\n--------------------\n";
            for (int c = first; c <= last; c += 5) cout << setw(8) << c << setw(12) << c * 1.8 + 32 << endl;
        } else if (choice != 4) cout << "The valid choices are 1 through 4.\n";
    } while (choice != 4);
}
