#include <iostream>
#include <string>
using namespace std;
int main()
{
    char more = 'y';
    while (more == 'y')
    {
        string str, fwd = "", rev = "";
        cout << "Please enter your phrase: ";
        getline(cin, str);
        for (int i = 0; i < str.length(); i++) {
            char c = tolower(str[i]);
            if (isalpha(c) || isdigit(c)) { fwd = fwd + c; rev = c + rev; }
        }
        cout << "Backwards: " << rev << endl;
        cout << "Is it a palindrome: ";
        if (fwd == rev) cout << "Yes" << endl;
        else cout << "No" << endl;
        cout << "Go again? (y or n) ";
        cin >> more;
        cin.ignore(100, '\n');
    }
    cout << "Thanks for using my program" << endl;
}
