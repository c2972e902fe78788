#include <iostream>
using namespace std;
int main() {
    int height;
    int next = 1;
    int lastRow = 0;
    cout << "Triangle hieght: " << endl;
    cin >> height;
    for (int i = 1; i <= height; ++i) {
        for (int j = 0; j < i; ++j) {
            if (next < 10) {
                cout << next << "  ";
                if (i == height) { lastRow = lastRow + next; }
            }
            else {
                cout << next << " ";
                if (i == height) { lastRow = lastRow + next; }
            }
            next++;
        }
        cout << "\n";
    }
    cout << "Sum of the final row is:" << endl;
    cout << lastRow << endl;
}
