#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Auditorium {
public:
    vector<string> rows;
    int sold, earned;
    Auditorium() { rows.assign(4, string(6, '#')); sold = 0; earned = 0; }
    void print() {
        cout << "Current seating:" << endl;
        for (int i = 0; i < 4; i++) cout << i + 1 << ") " << rows[i] << endl;
    }
    void sell(int r, int s) {
        if (r > 4 || s > 6 || r < 1 || s < 1) { cout << "Hmm, there is no seat " << s << " in row " << r << "." << endl; return; }
        if (rows[r-1][s-1] != '#') { cout << "Oops, someone beat you to it. Already sold." << endl; return; }
        int p = (r > 2) ? 10 : 15;
        rows[r-1][s-1] = '*';
        sold += 1;
        earned += p;
        cout << "Great pick!" << endl << "You owe $" << p << "." << endl;
        print();
    }
};

int main() {
    Auditorium a;
    int cmd;
    cout << "Welcome to the theatre!" << endl;
    cout << "Type 1 for chart, 2 to buy, 3 for report, 4 to quit: ";
    while (cin >> cmd && cmd != 4) {
        if (cmd == 1) a.print();
        else if (cmd == 2) {
            int r, s;
            cout << "Row please: "; cin >> r;
            cout << "Seat please: "; cin >> s;
            a.sell(r, s);
        }
        else if (cmd == 3) {
            cout << a.sold << " seat(s) sold" << endl;
            cout << 24 - a.sold << " seat(s) empty" << endl;
            cout << "$" << a.earned << " earned" << endl;
        }
        else cout << "I didn't understand that." << endl;
        cout << "Type 1 for chart, 2 to buy, 3 for report, 4 to quit: ";
    }
    cout << "See you next time!" << endl;
}
