#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;
int main() {
    srand(time(0));
    int numBalls, numSlots, tally[10] = {};
    cout << "######## GALTON BOX ########\nEnter ball count: ";
    cin >> numBalls;
    cout << "Enter slot count: ";
    cin >> numSlots;
    cout << "Dropping...\n";
    for (int i = 1; i <= numBalls; i++) {
        string p;
        int pos = 0;
        for (int k = 1; k < numSlots; k++) {
            if (rand() % 2 == 0) { p += 'R'; pos++; }
            else p += 'L';
        }
        cout << "#" << i << " " << p << endl;
        tally[pos]++;
    }
    cout << "\nSLOT  BALLS\n";
    int top = 0;
    for (int s = 0; s < numSlots; s++) {
        cout << setw(4) << s << setw(7) << tally[s] << "  " << string(tally[s], '*') << endl;
        if (tally[s] > tally[top]) top = s;
    }
    cout << "Winner: slot " << top << " with " << tally[top] << " ball(s)\n";
}
