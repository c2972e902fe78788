#include <iostream>
#include <random>
#include <string>
using namespace std;
string dayName(int n) {
    switch (n) {
        case 0: return "Sunday";
        case 1: return "Monday";
        case 2: return "Tuesday";
        case 3: return "Wednesday";
        case 4: return "Thursday";
        case 5: return "Friday";
    }
    return "Saturday";
}
int main() {
    mt19937 eng(random_device{}());
    uniform_int_distribution<int> day(0, 6), gap(2, 20);
    for (int i = 0; i < 7; i++) cout << dayName(i) << ":" << i << " ";
    cout << endl;
    int points = 0;
    for (int q = 1; q <= 5; q++) {
        int a = day(eng), b = gap(eng), reply;
        cout << "It is " << dayName(a) << " today.\n" << b << " days go by.\nEnter the new day (0-6): ";
        cin >> reply;
        if (reply == (a + b) % 7) { points++; cout << "Well done!\n"; }
        else cout << "Incorrect.\nThe correct day is " << dayName((a + b) % 7) << ".\n";
        cout << "Score so far: " << points << " out of " << q << "\n\n";
    }
    cout << "====== RESULTS ======\nRight: " << points << "\nWrong: " << 5 - points << "\nGrade: " << points * 20 << "%\n";
    cout << (points < 3 ? "Please practice more." : "PASSED") << "\n=====================\n";
}
