#include <iostream>
#include <string>
using namespace std;

int main()
{
    int c, n;
    int v[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    string r[] = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    while (true)
    {
        cout << "(1) Binary (2) Hex (3) Roman (4) Quit\nEnter selection: ";
        cin >> c;
        if (c == 4) break;
        if (c < 1 || c > 4) { cout << "Invalid selection\n"; continue; }
        cout << "Enter your number: ";
        cin >> n;
        if (n < 1 || n > 4000) { cout << "Invalid number\n"; continue; }
        string out = "";
        if (c == 1)
        {
            while (n > 1) { out = char('0' + n % 2) + out; n /= 2; }
        }
        else if (c == 2)
        {
            while (n > 0)
            {
                int d = n % 16;
                out = char(d < 10 ? '0' + d : 'A' + d - 10) + out;
                n /= 16;
            }
        }
        else
        {
            for (int i = 0; i < 13; i++)
                if (n >= v[i]) { out += r[i]; n -= v[i]; }
        }
        cout << "The answer is " << out << endl;
    }
    cout << "Done" << endl;
}
