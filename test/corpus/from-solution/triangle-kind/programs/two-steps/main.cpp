#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int s[3];
    cout << "TRIANGLE CHECKER\n";
    for (int i = 0; i < 3; i++) {
        cout << "Length of side #" << i + 1 << ": ";
        cin >> s[i];
    }
    sort(s, s + 3);
    if (s[0] + s[1] <= s[2]) {
        cout << "This is not a valid triangle.\n";
        return 0;
    }
    cout << "This is a valid triangle.\nType: ";
    if (s[0] == s[2]) cout << "EQUILATERAL\n";
    else if (s[0] == s[1] || s[1] == s[2]) cout << "ISOSCELES\n";
    else cout << "SCALENE\n";
}
