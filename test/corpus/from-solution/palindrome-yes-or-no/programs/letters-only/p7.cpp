#include <iostream>
#include <string>
using namespace std;
int main(){
    string s, c;
    do {
        cout << "Enter text: ";
        getline(cin, s);
        string x, y;
        for (int i=0;i<s.size();i++)
            if (isalpha(s[i])) x += s[i];
        for (int i=x.size()-1;i>=0;i--) y += x[i];
        if (x==y) cout << "yes, palindrome\n";
        else cout << "no, not a palindrome\n";
        cout << "Do another? ";
        getline(cin, c);
    } while (c=="y");
}
