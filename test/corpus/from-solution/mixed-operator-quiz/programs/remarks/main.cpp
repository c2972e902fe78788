#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int howMany, numRight = 0;
    cout << "Lets practice some math! How many problems? ";
    cin >> howMany;
    cout << "Ok, " << howMany << " problems coming up.\n";
    for (int i = 0; i < howMany; i++) {
        int first = rand() % 9 + 1;
        int second = rand() % 9 + 1;
        int type = rand() % 3;
        int key, user;
        if (type == 0) { key = first + second; cout << first << " + " << second; }
        else if (type == 1) {
            if (first < second) swap(first, second);
            key = first - second; cout << first << " - " << second;
        }
        else { key = first * second; cout << first << " * " << second; }
        cout << " = ? ";
        cin >> user;
        if (user == key) { cout << "Good job, thats correct\n\n"; numRight++; }
        else cout << "Oops! The correct answer was " << key << "\n\n";
    }
    double pct = 100.0 * numRight / howMany;
    cout << fixed << setprecision(1);
    cout << "You got " << numRight << " right for a score of " << pct << "%" << endl;
    if (pct >= 70) cout << "Well done!" << endl;
    else cout << "Keep practicing!" << endl;
}
