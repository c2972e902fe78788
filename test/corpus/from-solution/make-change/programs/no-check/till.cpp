#include <iostream>
#include <cstdio>
#include <cmath>
using namespace std;
int main() {
    double price, pay;
    cout << "Change Maker" << endl;
    do {
        cout << "Price (0 to quit): ";
        cin >> price;
        cout << "Payment: ";
        cin >> pay;
        int c = lround((pay - price) * 100);
        printf("Your change is $%.2f\n", pay - price);
        int dollars = c / 100; c %= 100;
        int quarters = c / 25; c %= 25;
        int nickels = c / 5; c %= 5;
        int dimes = c / 10; c %= 10;
        printf("Dollars: %d\nQuarters: %d\nDimes: %d\nNickels: %d\nPennies: %d\n", dollars, quarters, dimes, nickels, c);
    } while (price != 0);
    cout << "Goodbye!" << endl;
}
