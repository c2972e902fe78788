#include <cmath>
#include <iostream>
#include <string>
using namespace std;

int biggest(int a[]) {
    int m = a[0];
    for (int i = 1; i < 7; i++) if (a[i] > m) m = a[i];
    return m;
}

int smallest(int a[]) {
    int m = a[0];
    for (int i = 1; i < 7; i++) if (a[i] < m) m = a[i];
    return m;
}

int main() {
    string nth[] = {"first", "second", "third", "fourth", "fifth", "sixth", "seventh"};
    int a[7], count = 0;
    double total = 0;
    for (int i = 0; i < 7; i++) {
        cout << "Enter the " << nth[i] << " temperature: ";
        cin >> a[i];
        total += a[i];
    }
    for (int i = 0; i < 7; i++) if (a[i] > total / 7) count++;
    cout << "Your average is " << round(total / 7 * 10) / 10 << "\n";
    cout << "Your highest is " << biggest(a) << "\n";
    cout << "Your lowest is " << smallest(a) << "\n";
    cout << "You had " << count << " above-average day(s)\n";
}
