#include <iostream>
#include <iomanip>
using namespace std;

double percentOf(double amt, int pc) { return amt * pc / 100.0; }

int main() {
    double cost; int pc, party;
    cout << "This program splits a resturant bill between friends.\n\n";
    cout << "Cost of the meal    : "; cin >> cost;
    cout << "Tip (ex. 15)        : "; cin >> pc;
    do {
        cout << "Size of your party  : "; cin >> party;
        if (party < 1) cout << "That cant be right.\n";
    } while (party < 1);
    if (party >= 6 && pc < 18) {
        cout << "\n" << pc << "% is too low for a party this big, using 18% instead.";
        pc = 18;
    }
    double tax = percentOf(cost, 8);
    double tip = percentOf(cost, pc);
    double grand = cost + tax + tip;
    cout << fixed << setprecision(2);
    cout << "\nOn a $" << cost << " meal the tax is $" << tax << " and the tip is $" << tip << ".\n";
    cout << "That comes to $" << grand << " in total.\n";
    cout << "Split " << party << " ways thats $" << grand / party << " each.\n";
}
