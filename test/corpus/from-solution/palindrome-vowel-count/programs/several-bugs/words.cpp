#include <iostream>
#include <string>
#include <cctype>
using namespace std;

int main()
{
    char again = 'y';
    while (again == 'y')
    {
        string w, r;
        int vowels = 0;
        bool same = true;
        cout << "What is your word? ";
        cin >> w;
        int n = w.length();
        for (int i = n - 1; i > 0; i--)
            r += w[i];
        for (int i = 0; i < n; i++)
        {
            if (w[i] == 'a' || w[i] == 'e' || w[i] == 'i' || w[i] == 'o' || w[i] == 'u' || w[i] == 'y')
                vowels++;
            if (tolower(w[i]) != tolower(w[n - 1 - i]))
                same = false;
        }
        cout << "In reverse: " << r << endl;
        cout << (same ? "Thats a palindrome" : "Thats not a palindrome") << endl;
        cout << "There are " << vowels << " vowels" << endl;
        cout << "Try another (y/n)? ";
        cin >> again;
    }
    cout << "Program ended" << endl;
}
