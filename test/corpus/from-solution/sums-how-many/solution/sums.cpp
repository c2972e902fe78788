#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(nullptr));
    int count, right = 0;
    cout << "How many questions? ";
    cin >> count;
    for (int i = 0; i < count; i++) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1, answer;
        cout << "What is " << a << " + " << b << "? ";
        cin >> answer;
        if (answer == a + b) { cout << "Correct!\n"; right++; }
        else cout << "Wrong. The answer is " << a + b << ".\n";
    }
    cout << "You got " << right << " out of " << count << " correct.\n";
}
