#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int n, steps = 0;
    cout << "Random Walk\nBridge length: ";
    cin >> n;
    while (n % 2 != 1 || n < 3 || n > 9) {
        cout << "The length must be odd and from 3 to 9.\nBridge length: ";
        cin >> n;
    }
    int pos = (n + 1) / 2;
    cout << "Start at position " << pos << endl;
    while (pos > 0 && pos <= n) {
        int flip = rand() % 3;
        if (flip == 1) pos--; else pos++;
        steps++;
        cout << "Position: " << pos << endl;
    }
    cout << "The walker left the bridge on the " << (pos == 0 ? "left" : "right") << ".\nSteps taken: " << steps << endl;
}
