#include <iomanip>
#include <iostream>
using namespace std;

double ask(const char *prompt) {
    double value = 0;
    cout << prompt;
    cin >> value;
    return value;
}

int main() {
    cout << fixed << setprecision(2) << "Geometry Calculator\n";
    while (true) {
        cout << "1. Area of a circle\n2. Area of a rectangle\n3. Area of a triangle\n4. Quit\nEnter your choice: ";
        int choice;
        if (!(cin >> choice) || choice == 4) break;
        if (choice < 1 || choice > 4) {
            cout << "That is not on the menu.\n";
            continue;
        }
        double a = ask(choice == 1 ? "Radius: " : choice == 2 ? "Length: " : "Base: ");
        double b = choice == 1 ? a : ask(choice == 2 ? "Width: " : "Height: ");
        if (a < 0 || b < 0) cout << "Measurements cannot be negative.\n";
        else cout << "The area is " << a * b * (choice == 1 ? 3.14159 : choice == 2 ? 1 : 0.5) << "\n";
    }
    cout << "Goodbye!\n";
}
