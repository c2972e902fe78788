#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    int n[4] = {0};
    cout << "String Analyzer\nEnter a string: ";
    getline(cin, s);
    for (size_t i = 0; i < s.length(); i++) {
        switch (toupper(s[i])) {
        case 'A': case 'E': case 'I': case 'O': case 'U': n[0]++; break;
        case ' ': n[3]++; break;
        default:
            if (isalpha(s[i])) n[1]++;
            if (isdigit(s[i])) n[2]++;
        }
    }
    cout << "\n      Vowels  Consonants      Digits      Spaces\n";
    for (int i = 0; i < 4; i++) cout << setw(12) << n[i];
    cout << endl;
}
