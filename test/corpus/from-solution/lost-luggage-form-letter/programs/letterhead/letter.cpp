#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    string name, color, city;
    int days;
    double fee;
    cout << "Welcome to the lost luggage program!" << endl << endl;
    cout << "Name of passenger? ";
    getline(cin, name);
    cout << "Color of bag? ";
    cin >> color;
    cin.ignore();
    cout << "City it was found in? ";
    getline(cin, city);
    cout << "Number of days late? ";
    cin >> days;
    while (days < 1) {
        cout << "ERROR must be 1 or more. Try again: ";
        cin >> days;
    }
    cout << "Fee paid? ";
    cin >> fee;
    double owed = 12.5 * days;
    if (owed >= 100.0) { owed = 100.0; }
    owed += fee;

    cout << "\n*********************\n*    PUDDLE  AIR    *\n*********************\n";
    cout << "Dear " << name << "," << endl;
    cout << "We are sorry that we lost your bag." << endl;
    char c = color.at(0);
    if (c != 'a' && c != 'e' && c != 'i' && c != 'o' && c != 'u')
        cout << "We have found a " << color << " bag in " << city << "." << endl;
    else
        cout << "We have found an " << color << " bag in " << city << "." << endl;
    if (days == 1)
        cout << "It will reach you " << days << " day late." << endl;
    else
        cout << "It will reach you " << days << " days late." << endl;
    cout << "We owe you $" << fixed << setprecision(2) << owed << "." << endl;
    cout << "We hope you get to see " << city << " too someday, " << name << "." << endl;
    return 0;
}
