#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    const int SENTINEL = 0;
    int value, count = 0, above = 0, total = 0;
    cout << "Enter a value or " << SENTINEL << " to quit: ";
    while (cin >> value && value != SENTINEL) {
        count++;
        total += value;
        if (value > 0) above++;
        cout << "Enter a value or " << SENTINEL << " to quit: ";
    }
    if (count == 0) {
        cout << "No values to process.\n";
        return 0;
    }
    cout << "\n======= SUMMARY =======\n" << fixed << setprecision(3);
    cout << "Values read " << setw(11) << count << endl;
    cout << "Positive    " << setw(11) << above << endl;
    cout << "Negative    " << setw(11) << count - above << endl;
    cout << "Total       " << setw(11) << total << endl;
    cout << "Average     " << setw(11) << static_cast<double>(total) / count << endl;
}
