#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    unsigned seed = time(0);
    srand(seed);
    int amount, correct = 0, reply;
    cout << "Welcome to the math tutor!\nHow many problems would you like?" << endl;
    cin >> amount;
    for (int k = 0; k < amount; k++) {
        int top = 1 + rand() % 6;
        int bottom = 1 + rand() % 6;
        cout << endl << setw(4) << top << "\n+" << setw(3) << bottom << "\n----\n";
        cin >> reply;
        if (reply != top + bottom) cout << "Sorry, the correct answer is " << top + bottom << endl;
        else { cout << "That is correct, congratulations" << endl; correct++; }
    }
    cout << "\nProblems: " << amount << "\nCorrect answers: " << correct << endl;
}
