#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    int goal, n = 0, steps[7];
    cout << "This program makes a chart of your steps." << endl << "Enter daily goal: ";
    cin >> goal;
    cout << "OK, your goal is " << goal << " steps." << endl << "Enter number of days: ";
    while (cin >> n && (n < 1 || n > 7)) cout << "A week only has 1 to 7 days!" << endl << "Enter number of days: ";
    for (int i = 0; i < n; i++) { cout << "Enter steps for day " << i + 1 << ": "; cin >> steps[i]; }
    cout << endl << "(each star is 1000 steps)" << endl;
    int total = 0, best = 0, good = 0;
    for (int i = 0; i < n; i++) {
        cout << "Day " << i + 1 << " - " << steps[i] << " - ";
        for (int j = 0; j < steps[i] / 1000; j++) cout << "*";
        cout << endl;
        total = total + steps[i];
        if (steps[best] < steps[i]) best = i;
        if (!(steps[i] < goal)) good++;
    }
    cout << "Total steps: " << total << endl << "Average steps: " << fixed << setprecision(1) << double(total) / n << endl;
    cout << "Most active day: " << best + 1 << endl << "Days you hit the goal: " << good << endl;
    if (good == n) cout << "Perfect record!" << endl;
}
