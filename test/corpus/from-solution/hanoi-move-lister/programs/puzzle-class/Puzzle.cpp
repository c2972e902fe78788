#include <iostream>
#include <string>
using namespace std;

class Puzzle {
public:
    int total = 0;
    void run(int disk, string src, string dst, string aux) {
        if (disk == 0) { return; }
        run(disk - 1, src, aux, dst);
        cout << ++total << ". move disk " << disk << " from peg " << src << " to peg " << dst << "\n";
        run(disk - 1, aux, dst, src);
    }
};

int main() {
    Puzzle p;
    int amount;
    string dst, aux = "B";
    cout << "This program solves the Towers of Hanoi using recurrsion.\n\n";
    cout << "Disks (max 6): ";
    cin >> amount;
    if (!(amount > 0 && amount <= 6)) {
        cout << "Not a valid number of disks\n";
        return 0;
    }
    cout << "Goal peg: ";
    cin >> dst;
    if (dst == "B") aux = "C";
    cout << "aux is " << aux << "\n";
    p.run(amount, "A", dst, aux);
    cout << "There were " << p.total << " moves.\n";
}
