#include <iomanip>
#include <iostream>
using namespace std;

const int COUNT = 5;

char letterGrade(double average)
{
    if (average >= 90) return 'A';
    if (average >= 80) return 'B';
    if (average >= 70) return 'C';
    if (average >= 60) return 'D';
    return 'F';
}

int main()
{
    int total = 0, lowest = 100;
    cout << "Test Average Calculator\n";
    for (int i = 1; i <= COUNT; i++) {
        int score;
        while (true) {
            cout << "Enter score " << i << ": ";
            if (!(cin >> score)) return 1;
            if (score >= 0 && score <= 100) break;
            cout << "Invalid score. It must be from 0 to 100.\n";
        }
        total += score;
        if (score < lowest) lowest = score;
    }
    double average = (total - lowest) / (COUNT - 1.0);
    cout << "Lowest score dropped: " << lowest << "\n";
    cout << "Average: " << fixed << setprecision(2) << average << "\n";
    cout << "Letter grade: " << letterGrade(average) << "\n";
    return 0;
}
