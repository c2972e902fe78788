#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    random_device seed;
    mt19937 eng(seed());
    uniform_int_distribution<int> pick(0, 9);
    string name[10] = {"1", "2", "3", "4", "5", "6", "7", "Jack", "Knight", "King"};
    double val[10] = {1, 2, 3, 4, 5, 6, 7, .5, .5, .5};
    int wins = 0, losses = 0;
    char ch = 'y';
    cout << "Get as close to 7.5 as you can.\nFace cards are worth 0.5.\n";
    while (ch == 'y') {
        double mine = 0, his = 0;
        while (ch == 'y' && mine <= 7.5) {
            int k = pick(eng);
            mine += val[k];
            cout << "You recieve: " << name[k] << " (total = " << mine << ")\n";
            if (mine <= 7.5) { cout << "Draw again? "; cin >> ch; }
        }
        if (mine > 7.5) { cout << "Too much! Dealer takes it.\n"; losses++; }
        else {
            do {
                int k = pick(eng);
                his += val[k];
                cout << "Dealer recieves: " << name[k] << "\n";
            } while (his < 5.5);
            cout << "Dealer stops at " << his << "\n";
            if (his > 7.5) { cout << "Dealer has too much! You take it.\n"; wins++; }
            else if (his >= mine) { cout << "Dealer takes it.\n"; losses++; }
            else { cout << "You take it.\n"; wins++; }
        }
        cout << "Record: " << wins << "-" << losses << "\nRematch? ";
        cin >> ch;
    }
    cout << "Total wins " << wins << "\nTotal losses " << losses << "\nBye\n";
}
