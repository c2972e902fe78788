#include <iostream>
using namespace std;

int x[4][4];

void print(int a, int b) {
    for (int i = 0; i < a; i++) {
        for (int j = 0; j < b; j++) cout << x[i][j] << "\t";
        cout << "\n";
    }
}

int main() {
    int a, b;
    cout << "Input row count: ";
    cin >> a;
    cout << "Input column count: ";
    cin >> b;
    for (int i = 0; i < a; i++)
        for (int j = 0; j < b; j++) {
            cout << "Input number: ";
            cin >> x[i][j];
        }
    cout << "-- Matrix --\n";
    print(a, b);
    for (int i = 0; i < a; i++) {
        int s = 0;
        for (int j = 0; j < b; j++) s += x[i][j];
        cout << "Row " << i + 1 << " -> " << s << "\n";
    }
    for (int j = 0; j < b; j++) {
        int s = 0;
        for (int i = 1; i < a; i++) s += x[i][j];
        cout << "Col " << j + 1 << " -> " << s << "\n";
    }
    // flip it
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int temp = x[i][j];
            x[i][j] = x[j][i];
            x[j][i] = temp;
        }
    cout << "-- Transpose --\n";
    print(b, a);
}
