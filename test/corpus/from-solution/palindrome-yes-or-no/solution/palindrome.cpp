#include <cctype>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string again;
    do {
        string phrase, kept;
        cout << "Enter a phrase: ";
        getline(cin, phrase);
        for (unsigned char c : phrase)
            if (isalnum(c)) kept += tolower(c);
        bool same = kept == string(kept.rbegin(), kept.rend());
        cout << "Palindrome? " << (same ? "yes" : "no") << "\n";
        cout << "Check another (y/n)? ";
    } while (getline(cin, again) && again == "y");
    cout << "Goodbye.\n";
}
