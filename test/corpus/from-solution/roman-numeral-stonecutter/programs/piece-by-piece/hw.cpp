#include <iostream>
#include <string>
using namespace std;
int main()
{
    int num;
    cout << "Enter a number: ";
    cin >> num;
    while (num > 0)
    {
        if (num > 3999)
            cout << "Number is not valid" << endl;
        else
        {
            string roman;
            roman += string(num / 1000, 'M'); num %= 1000;
            roman += string(num / 500, 'D'); num %= 500;
            roman += string(num / 100, 'C'); num %= 100;
            roman += string(num / 50, 'L'); num %= 50;
            roman += string(num / 10, 'X'); num %= 10;
            roman += string(num / 5, 'V'); num %= 5;
            roman += string(num, 'I');
            cout << "Roman Numeral: " << roman << endl;
        }
        cout << "Enter a number: ";
        cin >> num;
    }
    return 0;
}
