#include <iomanip>
#include <iostream>
using namespace std;

class Card {
public:
    double funds = 5.00, paid = 0;
    int trips = 0;
    void topUp() {
        int d;
        cout << "Top up amount: ";
        cin >> d;
        if (d <= 0 || d > 20) { cout << "Sorry, we cannot accept that amount.\n"; return; }
        funds += d;
        cout << "Thank you! Card value: $" << funds << endl;
    }
    void ride() {
        int z;
        cout << "Zones to travel: ";
        cin >> z;
        double f = 1.5 + .75 * z;
        if (funds < f) { cout << "Ride refused. Please top up first.\n"; return; }
        funds -= f;
        paid += f;
        trips++;
        cout << "Card value: $" << funds << " (fare was $" << f << ")\nEnjoy your trip!\n";
    }
};

int main() {
    Card c;
    int n;
    cout << fixed << setprecision(2);
    while (true) {
        cout << "\n 1 - Top up\n 2 - Ride\n 3 - Balance\n 4 - Quit\nWhat would you like to do? ";
        cin >> n;
        if (n == 1) c.topUp();
        else if (n == 2) c.ride();
        else if (n == 3) cout << "Card value: $" << c.funds << endl;
        else if (n == 4) break;
        else cout << "Please choose 1 to 4.\n";
    }
    cout << "Trips: " << c.trips << "\nPaid: $" << c.paid << "\nGoodbye.\n";
}
