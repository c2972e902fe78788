#include <iostream>
#include <iomanip>
using namespace std;

class Bus {
public:
    char seat[7];
    int sold;
    Bus() { sold = 0; for (int i = 0; i < 7; i++) seat[i] = 'O'; }
};

int main()
{
    Bus b;
    bool running = true;
    cout << fixed << setprecision(2);
    while (running)
    {
        cout << "+----------------------+\n";
        cout << "|  BUS TICKET SYSTEM   |\n";
        cout << "| 1 - Buy ticket       |\n";
        cout << "| 2 - Return ticket    |\n";
        cout << "| 3 - Empty seats      |\n";
        cout << "| 4 - Total sales      |\n";
        cout << "| 5 - Exit             |\n";
        cout << "+----------------------+\n";
        cout << "Enter selection (1-5): ";
        int sel, n;
        cin >> sel;
        if (sel == 1) {
            cout << "Buy which seat? "; cin >> n;
            if (n > 6 || n <= 0) cout << "** Seat " << n << " does not exist **\n";
            else if (b.seat[n] == 'X') cout << "** Seat " << n << " is already sold **\n";
            else { b.seat[n] = 'X'; b.sold++; cout << "Ticket issued for seat " << n << ". Seats left: " << 6 - b.sold << "\n"; }
        } else if (sel == 2) {
            cout << "Return which seat? "; cin >> n;
            if (n > 6 || n <= 0) cout << "** Seat " << n << " does not exist **\n";
            else if (b.seat[n] == 'O') cout << "** Seat " << n << " was not sold **\n";
            else { b.seat[n] = 'O'; b.sold--; cout << "Ticket returned for seat " << n << ". Seats left: " << 6 - b.sold << "\n"; }
        } else if (sel == 3) {
            if (b.sold == 6) cout << "BUS FULL";
            else cout << "Empty: ";
            for (int i = 1; i <= 6; i++) if (b.seat[i] == 'O') cout << "[" << i << "]";
            cout << endl;
        } else if (sel == 4) {
            cout << b.sold << " sold x $12.50 = $" << b.sold * 12.5 << endl;
        } else if (sel == 5) running = false;
        else cout << "** Not a valid selection **\n";
    }
    cout << "Thank you for using the bus ticket system" << endl;
    return 0;
}
