#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <cmath>
using namespace std;
int main() {
    srand(time(NULL));
    string q[3] = {" inches -> centimeters", " miles -> kilometers", " kilograms -> pounds"};
    double m[3] = {2.54, 1.069, 2.205}, x;
    int right = 0;
    cout << "Lets practice units!\n";
    for (int i = 1; i < 5; i++) {
        int k = rand() % 3, n = rand() % 10 + 1;
        cout << "#" << i << ": " << n << q[k] << "\nEnter answer: ";
        cin >> x;
        if (fabs(x - n * m[k]) <= 0.1) { right++; cout << "That is correct\n"; }
        else printf("That is wrong, answer was %.2f\n", n * m[k]);
    }
    int p = right * 100 / 5;
    cout << "You got " << p << "%, grade " << (p > 90 ? "A" : p > 80 ? "B" : p > 70 ? "C" : p > 60 ? "D" : "F") << endl;
}
