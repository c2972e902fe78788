#include <iostream>
#include <cstdlib>
#include <ctime>
#include <algorithm>
using namespace std;

int main() {
    srand(time(0));
    string praise[] = {"Correct, nice one!", "Correct, keep it up!", "Correct, way to go!"};
    int marks = 0;
    for (int n = 0; n < 10; n++) {
        int x = rand() % 10 + 1, y = rand() % 10 + 1, type = rand() % 2 + 1, expected, typed;
        if (type == 1) {
            cout << "Problem: " << x << " + " << y << endl;
            expected = x + y;
        } else {
            cout << "Problem: " << max(x, y) << " - " << min(x, y) << endl;
            expected = abs(x - y);
        }
        cout << "Answer: ";
        cin >> typed;
        if (typed == expected) { cout << praise[rand() % 3] << endl; marks++; }
        else cout << "Not quite, its " << expected << endl;
    }
    cout << "You answered " << marks << " of 10 correctly, which is " << marks * 10 << " percent." << endl;
    if (marks > 7) cout << "That is excellent!" << endl;
    else if (marks > 4) cout << "That is good." << endl;
    else cout << "Go and practice more." << endl;
}
