#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string good[4] = {"Very good!", "Excellent!", "Nice work!", "Keep it up!"};
    int n, score = 0;
    cout << "Number of problems? ";
    cin >> n;
    for (int i = 0; i < n; i++) {
        int a, b, ans, tries = 0;
        do {
            a = rand() % 9 + 1;
            b = rand() % 9 + 1;
            cout << "What is " << a << " times " << b << "? ";
            if (!(cin >> ans)) return 0;
            tries++;
            if (ans != a * b) cout << "Wrong answer, try again." << endl;
        } while (ans != a * b);
        cout << good[rand() % 4] << endl;
        if (tries == 1) score++;
    }
    cout << "First-try score: " << score << " of " << n << endl;
}
