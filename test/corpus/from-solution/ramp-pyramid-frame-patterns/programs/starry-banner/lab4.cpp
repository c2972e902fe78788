#include <iostream>
using namespace std;

int main()
{
    int rows;
    cout << "*************************" << endl;
    cout << "*    PATTERN PRINTER    *" << endl;
    cout << "*************************" << endl;
    cout << "Number of rows: ";
    cin >> rows;
    while (rows < 1 || rows > 9) {
        cout << "Invalid! Number of rows: ";
        cin >> rows;
    }
    cout << "\nPattern 1:\n";
    for (int i = 1; i <= rows; i++) {
        for (int j = rows; j >= 1; j--) {
            if (j > i) cout << " ";
            else cout << "*";
        }
        cout << endl;
    }
    cout << "\nPattern 2:\n";
    for (int i = 1; i <= rows; i++) {
        for (int j = i; j < rows; j++) cout << " ";
        char c = 'A';
        for (int j = 1; j < i; j++) cout << c++;
        for (int j = 1; j <= i; j++) cout << c--;
        cout << endl;
    }
    cout << "\nPattern 3:\n";
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= rows; j++) {
            if (i > 1 && i < rows && j > 1 && j < rows) cout << " ";
            else cout << "*";
        }
        cout << endl;
    }
    cout << "\nThanks for using my program!" << endl;
    return 0;
}
