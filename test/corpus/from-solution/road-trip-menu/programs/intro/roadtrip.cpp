#include <iostream>
#include <cstdio>
using namespace std;
int tank = 150, total = 0, cents = 0;
void drive() {
    int d;
    cout << "Enter distance (km): ";
    cin >> d;
    if (tank - d < 0) { cout << "Error: not enough fuel for this trip" << endl; return; }
    tank -= d; total += d;
    printf("Trip complete. Fuel level: %.1f\n", tank * 0.1);
}
void refuel() {
    int l;
    cout << "Enter litres to add: ";
    cin >> l;
    if (tank + l * 10 > 400) { cout << "Error: exceeds tank capacity" << endl; return; }
    tank += l * 10; cents += l * 150;
    printf("Refuel complete. Charge: $%.2f\n", l * 1.5);
}
int main() {
    cout << "Your car has a 40 L tank with 15 L in it. Fuel is $1.50 per litre." << endl;
    int c;
    do {
        cout << "\nOptions:\n\t1. Drive\n\t2. Refuel\n\t3. View dashboard\n\t4. Quit\nEnter choice (1-4): ";
        if (!(cin >> c)) break;
        if (c == 1) drive();
        else if (c == 2) refuel();
        else if (c == 3) printf("Odometer reading: %d\nFuel level: %.1f\n", total, tank * 0.1);
        else if (c != 4) cout << "Error: invalid choice" << endl;
    } while (c != 4);
    printf("Total km: %d\nTotal cost: $%.2f\nGoodbye!\n", total, cents / 100.0);
}
