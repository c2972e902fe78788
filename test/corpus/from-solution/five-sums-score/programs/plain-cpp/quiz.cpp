#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int correct = 0, q = 0;
    cout << "Addition practice" << endl;
    while (q < 5) {
        int x = rand() % 5 + 1;
        int y = rand() % 5 + 1;
        int answer;
        cout << "What is " << x << " + " << y << "? ";
        cin >> answer;
        if (answer == x + y) { cout << "Correct!" << endl; correct++; }
        else cout << "Wrong. The answer is " << x + y << endl;
        q++;
    }
    cout << "You got " << correct << " out of 5" << endl;
    cout << "Score: " << correct * 100 / 5 << "%" << endl;
    if (correct >= 2) cout << "You passed." << endl;
    else cout << "Keep practicing." << endl;
}
