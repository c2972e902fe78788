#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int q = 0, r = 0, ans;
    while (q < 3 || q > 8) { cout << "How many questions (3-8)?" << endl; cin >> q; }
    for (int i = 0; i < q; i++) {
        int hidden = rand() % 4 + 2;
        int first = rand() % 8 + 2;
        cout << first << " x ? = " << first * hidden << endl << "Missing number:" << endl;
        cin >> ans;
        if (ans == hidden) { cout << "Right!" << endl; r++; }
        else cout << "Wrong, it was " << hidden << "." << endl;
    }
    cout << "You got " << r << " of " << q << " right." << endl;
    cout << "Score: " << r * 5 - (q - r) << endl;
    if (r * 2 >= q) cout << "Passed" << endl;
    else cout << "Keep practicing" << endl;
}
