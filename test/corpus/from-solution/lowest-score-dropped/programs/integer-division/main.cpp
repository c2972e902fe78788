#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int score, total = 0, lowest = 100;
    for (int t = 1; t <= 5; t++) {
        cout << "Score for test " << t << ": ";
        cin >> score;
        while (score < 0 || score > 100) {
            cout << "Invalid, must be 0 - 100. Try again: ";
            cin >> score;
        }
        total += score;
        if (score < lowest) lowest = score;
    }
    double average = (total - lowest) / 4;
    char g = 'F';
    if (average >= 90) g = 'A';
    else if (average >= 80) g = 'B';
    else if (average >= 70) g = 'C';
    else if (average >= 60) g = 'D';
    cout << fixed << setprecision(2);
    cout << "Dropped score: " << lowest << endl;
    cout << "Your average: " << average << endl;
    cout << "Your grade: " << g << endl;
}
