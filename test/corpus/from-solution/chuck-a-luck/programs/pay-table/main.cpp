#include <iostream>
#include <random>
#include <string>
using namespace std;

int getInt(string msg, int hi) {
    int v;
    cout << msg;
    cin >> v;
    while (v < 1 || v > hi) {
        cout << "Out of range! " << msg;
        cin >> v;
    }
    return v;
}

int main() {
    random_device rd;
    mt19937 g(rd());
    uniform_int_distribution<int> die(1, 6);
    int bank = 100;
    cout << "BIRDCAGE\n1 match pays 1:1\n2 matches pay 2:1\n3 matches pay 3:1\n\nBank: $100\n";
    string s = "y";
    while (s == "y") {
        int face = getInt("Choose a face: ", 6);
        int amt = getInt("Amount to risk: ", bank);
        cout << "$" << amt << " on " << face << ", here we go\n";
        int x = die(g), y = die(g), z = die(g), n = 0;
        for (int v : {x, y, z}) if (v == face) n++;
        cout << "The dice show " << x << ", " << y << " and " << z << ".\n";
        if (n > 0) { bank += n * amt; cout << "Winner! I pay you $" << n * amt << ".\n"; }
        else { bank -= amt; cout << "The house takes your $" << amt << ".\n"; }
        cout << "Bank: $" << bank << "\n";
        if (!bank) { cout << "No money left. Goodbye.\n"; return 0; }
        cout << "Continue? [y/n] ";
        cin >> s;
    }
    cout << "Cashing out $" << bank << " (net " << showpos << bank - 100 << ")\n";
}
