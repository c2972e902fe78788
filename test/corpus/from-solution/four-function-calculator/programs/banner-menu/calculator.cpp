#include <iostream>
using namespace std;

void menu()
{
    cout << "\n  +  Addition\n  -  Subtraction\n  *  Multiplication\n  /  Division\n";
}

int main()
{
    double first, second;
    char symbol, choice = 'y';
    int count = 0;
    cout << "*****************************\n";
    cout << "*   MY CALCULATOR  v1.0     *\n";
    cout << "*****************************\n";
    while (choice == 'y' || choice == 'Y')
    {
        count++;
        cout << "\n--- Problem #" << count << " ---\n";
        cout << "Type your 1st value >> ";
        cin >> first;
        menu();
        cout << "Pick a symbol >> ";
        cin >> symbol;
        cout << "Type your 2nd value >> ";
        cin >> second;
        if (symbol == '+') cout << "\n\tANSWER = " << first + second << endl;
        else if (symbol == '-') cout << "\n\tANSWER = " << first - second << endl;
        else if (symbol == '*') cout << "\n\tANSWER = " << first * second << endl;
        else if (second == 0) cout << "\n\tMATH ERROR (division by zero)" << endl;
        else cout << "\n\tANSWER = " << first / second << endl;
        cout << "\nKeep going? [y/n] >> ";
        cin >> choice;
    }
    cout << "You did " << count << " problem(s). See ya!" << endl;
}
