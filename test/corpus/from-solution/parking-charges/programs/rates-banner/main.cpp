#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    cout << "DOWNTOWN GARAGE\nFirst 3 hours: $2.00\nEach extra hour: $0.50\nDaily maximum: $10.00\n\n";
    double h[3], sumH = 0, sumC = 0;
    for (int i = 0; i < 3; i++) {
        cout << "Car " << i + 1 << " hours: ";
        cin >> h[i];
    }
    cout << fixed << "| Car   | Hours | Charge |\n";
    for (int i = 0; i < 3; i++) {
        double c;
        if (h[i] <= 3) c = 2;
        else if (h[i] > 19) c = 10;
        else c = 2 + (ceil(h[i]) - 3) / 2;
        sumH += h[i];
        sumC += c;
        cout << "| " << i + 1 << "     | " << setw(5) << setprecision(1) << h[i] << " | " << setw(6) << setprecision(2) << c << " |\n";
    }
    cout << "| Total | " << setw(5) << setprecision(1) << sumH << " | " << setw(6) << setprecision(2) << sumC << " |\n";
}
