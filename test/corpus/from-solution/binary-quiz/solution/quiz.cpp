#include <bitset>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));
    int right = 0;
    cout << "Binary practice\n";
    for (int i = 0; i < 5; i++) {
        int n = rand() % 16, answer;
        cout << "What is " << bitset<4>(n) << " in decimal? ";
        cin >> answer;
        if (answer == n) {
            cout << "Correct!\n";
            right++;
        } else cout << "Wrong. The answer is " << n << ".\n";
    }
    cout << "Right answers: " << right << "\nPercentage: " << right * 20 << "%\n";
    cout << (right >= 3 ? "You passed.\n" : "You need more practice.\n");
}
