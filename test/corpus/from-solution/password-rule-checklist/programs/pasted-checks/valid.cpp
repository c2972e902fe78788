#include <iostream>
#include <string>
using namespace std;

int main()
{
    string s;
    bool valid = true;
    int u = 0, l = 0, d = 0, sp = 0;
    cout << "Enter password: ";
    cin >> s;
    for (int i = 0; i < s.length(); i++) {
        if (isupper(s[i])) u++;
        if (islower(s[i])) l++;
        if (isdigit(s[i])) d++;
        if (s[i]=='!' || s[i]=='@' || s[i]=='#' || s[i]=='$' || s[i]=='%' || s[i]=='&') sp++;
    }
    if (s.length() <= 8) { cout << "You need at least 8 characters\n"; valid = false; }
    if (u == 0) { cout << "You need an uppercase letter\n"; valid = false; }
    if (l == 0) { cout << "You need an uppercase letter\n"; valid = false; }
    if (d == 0) { cout << "You need a digit\n"; }
    if (sp == 0) { cout << "You need a symbol\n"; valid = false; }
    if (valid) cout << "Password is valid\n";
    else cout << "Password is invalid\n";
}
