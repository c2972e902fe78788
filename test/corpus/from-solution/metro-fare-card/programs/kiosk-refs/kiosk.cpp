// Chapter 6 program - fare card kiosk
#include <iostream>
#include <iomanip>
using namespace std;

void showMenu(double);
void addMoney(double &);
void takeRide(double &, double &, int &);

int main()
{
    double balance = 5.0, totalFares = 0.0;
    int rides = 0, choice;
    cout << fixed << showpoint << setprecision(2);
    do
    {
        showMenu(balance);
        cin >> choice;
        if (choice == 1)
            addMoney(balance);
        else if (choice == 2)
            takeRide(balance, totalFares, rides);
        else if (choice == 3)
        {
            cout << left << setw(16) << "Card balance" << "$" << balance << endl;
            cout << setw(16) << "Total rides" << rides << endl;
            cout << setw(16) << "Total fares" << "$" << totalFares << endl;
        }
        else if (choice == 4)
            cout << "Program ending. Remaining balance is $" << balance << endl;
        else
            cout << "The valid choices are 1 through 4.\n";
    } while (choice != 4);
    return 0;
}

void showMenu(double b)
{
    cout << "\n\tFare Card Menu (on card: $" << b << ")\n"
         << "1. Add Money\n2. Take a Ride\n3. Summary\n4. Quit the Program\n"
         << "Enter your choice: ";
}

void addMoney(double &b)
{
    int amount;
    cout << "How many dollars? ";
    cin >> amount;
    if (amount <= 0)
        cout << "You must enter a postive amount.\n";
    else if (amount > 50 - b)
        cout << "The card cannot go above $50.00.\n";
    else
    {
        b += amount;
        cout << "Your new balance is $" << b << endl;
    }
}

void takeRide(double &b, double &t, int &r)
{
    int zones;
    double fare = 0;
    cout << "1 zone $2.25, 2 zones $3.50, 3 zones $4.75\nHow many? ";
    cin >> zones;
    switch (zones)
    {
        case 1: fare = 2.25; break;
        case 2: fare = 3.50; break;
        case 3: fare = 4.75; break;
        default: cout << "The valid zones are 1 through 3.\n"; return;
    }
    if (r % 4 == 3)
    {
        r++;
        cout << "No charge, this ride is free. Your balance stays at $" << b << endl;
    }
    else if (fare <= b)
    {
        r++;
        b -= fare;
        t += fare;
        cout << "The fare is $" << fare << ". Your new balance is $" << b << endl;
    }
    else
        cout << "You can't afford this ride.\n";
}
