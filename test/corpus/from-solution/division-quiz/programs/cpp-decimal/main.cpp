#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
using namespace std;
int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    double grade = 0;
    cout << "Division Tutor v1.0" << endl;
    for (int k = 0; k < 5; k++) {
        int den = rand() % 8 + 2, num = den * (rand() % 6 + 1), in;
        cout << "Exercise " << k + 1 << ": how much is " << num << " over " << den << "?" << endl;
        cin >> in;
        cout << "You typed " << in << ". ";
        if (in == num / den) { cout << "Very good!" << endl; grade += 2; }
        else {
            cout << "No. Please try again." << endl;
            cin >> in;
            cout << "You typed " << in << ". ";
            if (in == num / den) { cout << "Very good!" << endl; grade += 1; }
            else cout << "No." << endl << "Correct answer: " << num / den << endl;
        }
        if (k < 4) cout << "On to the next one..." << endl;
    }
    cout << fixed << setprecision(1) << "Grade: " << grade << " / 10.0" << endl;
    if (grade < 4) cout << "You should practise more." << endl;
    else if (grade < 8) cout << "An okay result." << endl;
    else cout << "Fantastic result!" << endl;
}
