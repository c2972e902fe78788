#include <iostream>
#include <string>
using namespace std;
int main() {
    string text, packed;
    cout << "What word? ";
    cin >> text;
    int start = 0;
    for (int i = 1; i <= text.length(); i++) {
        if (i == text.length() || text[i] != text[start]) {
            packed += text[start];
            packed += to_string(i - start);
            start = i;
        }
    }
    cout << "Squeezed: " << packed << endl;
    if (packed.length() < text.length())
        cout << "This is shorter than your word." << endl;
    else
        cout << "This is longer than your word." << endl;
    return 0;
}
