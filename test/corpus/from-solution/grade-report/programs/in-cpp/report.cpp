#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Record {
    string name;
    int m[3];
    double avg;
};

int main() {
    int num = 0;
    cout << "--- Grade Report ---" << endl;
    cout << "How many students are there (1-5)? ";
    while (cin >> num && (num < 1 || num > 5)) {
        cout << "Error: enter a number from 1 to 5." << endl;
        cout << "How many students are there (1-5)? ";
    }

    vector<Record> list(num);
    for (int i = 0; i < num; i++) {
        cout << "Name of student " << i + 1 << ": ";
        cin >> list[i].name;
        double sum = 0;
        for (int j = 0; j < 3; j++) {
            int x = 0;
            cout << "  Mark " << j + 1 << ": ";
            while (cin >> x && (x < 0 || x > 100)) {
                cout << "  Error: marks go from 0 to 100." << endl;
                cout << "  Mark " << j + 1 << ": ";
            }
            list[i].m[j] = x;
            sum += x;
        }
        list[i].avg = sum / 3;
    }

    cout << fixed << setprecision(2);
    cout << "Student       M1   M2   M3      Avg  Letter" << endl;
    cout << string(43, '-') << endl;
    double all = 0;
    int best = 0, pass = 0;
    for (int i = 0; i < num; i++) {
        Record r = list[i];
        char letter = 'F';
        if (r.avg >= 60) { letter = 'D'; pass++; }
        if (r.avg >= 70) letter = 'C';
        if (r.avg >= 80) letter = 'B';
        if (r.avg >= 90) letter = 'A';
        cout << left << setw(11) << r.name << right;
        for (int j = 0; j < 3; j++) cout << setw(5) << r.m[j];
        cout << setw(9) << r.avg << "  " << letter << endl;
        all += r.avg;
        if (r.avg > list[best].avg) best = i;
    }
    cout << "Class average = " << all / num << endl;
    cout << "Highest average = " << list[best].name << endl;
    cout << "Number passed = " << pass << endl;
    return 0;
}
