#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    double n1, n2, res = 0;
    char op, yn;
    do {
        cout << "Number one:" << endl;
        cin >> n1;
        cout << "Operator:" << endl;
        cin >> op;
        cout << "Number two:" << endl;
        cin >> n2;
        if (op == '/' && n2 == 0) {
            cout << "Division by zero is not allowed" << endl;
        } else {
            switch (op) {
                case '+':
                    res = n1 + n2;
                    break;
                case '-':
                    res = n1 - n2;
                case '*':
                    res = n1 * n2;
                    break;
                case '/':
                    res = n1 / n2;
                    break;
            }
            cout << "Equals " << fixed << setprecision(2) << res << endl;
        }
        cout << "Continue? (y/n)" << endl;
        cin >> yn;
    } while (yn == 'y');
    return 0;
}
