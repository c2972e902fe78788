#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <cmath>
using namespace std;
int main() {
    srand(time(0));
    int p = 0;
    cout << "Unit Drill\n" << fixed << setprecision(2);
    for (int q = 1; q <= 5; q++) {
        int t = rand() % 3, n = rand() % 10 + 1;
        double e, a;
        cout << "Question " << q << ": Convert " << n;
        if (t == 0) { cout << " inches to centimeters.\n"; e = n * 2.54; }
        else if (t == 1) { cout << " miles to kilometers.\n"; e = n * 1.609; }
        else { cout << " kilograms to pounds.\n"; e = n / 2.205; }
        cout << "Your answer: ";
        cin >> a;
        if (fabs(a - e) <= 0.1) { cout << "Correct!\n"; p += 20; }
        else cout << "Wrong. The answer is " << e << ".\n";
    }
    cout << "Score: " << p << "%\nGrade: " << (p >= 90 ? 'A' : p >= 80 ? 'B' : p >= 70 ? 'C' : p >= 60 ? 'D' : 'F') << endl;
}
