#include <iostream>
#include <string>
using namespace std;

string convert(int n, int base) {
    string digits = "0123456789ABCDEF";
    if (n == 0) return "";
    return convert(n / base, base) + digits[n % base];
}

string roman(int n) {
    string h[] = {"", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"};
    string t[] = {"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
    string o[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    return string(n / 1000, 'M') + h[n / 100 % 10] + t[n / 10 % 10] + o[n % 10];
}

int main() {
    int choice, n;
    do {
        cout << "1) Binary 2) Hexadecimal 3) Roman Numerals 4) Quit" << endl;
        cout << "Your choice: ";
        cin >> choice;
        if (choice >= 1 && choice <= 3) {
            cout << "Enter a number (1-3999): ";
            cin >> n;
            if (n < 1 || n > 3999) cout << "That number is out of range!" << endl;
            else if (choice == 1) cout << n << " in binary is " << convert(n, 2) << endl;
            else if (choice == 2) cout << n << " in hexadecimal is " << convert(n, 16) << endl;
            else cout << n << " in Roman Numerals is " << roman(n) << endl;
        } else if (choice != 4) {
            cout << "Invalid choice!" << endl;
        }
    } while (choice != 4);
    cout << "Goodbye!" << endl;
    return 0;
}
