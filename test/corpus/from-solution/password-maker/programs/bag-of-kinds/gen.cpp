#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int main() {
    srand(time(0));
    const string ABC = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", SYM = "!#$%&*+?";
    string answer;
    do {
        int l, s, d;
        cout << "# of letters: "; cin >> l;
        cout << "# of symbols: "; cin >> s;
        cout << "# of digits: "; cin >> d;
        string result;
        while (l + s + d > 0) {
            int r = rand() % (l + s + d);
            if (r < l) { result += ABC[rand() % 52]; l--; }
            else if (r < l + s) { result += SYM[rand() % 8]; s--; }
            else { result += to_string(rand() % 10); d--; }
        }
        int n = result.length();
        string grade = "weak";
        if (n >= 8) grade = "medium";
        if (n >= 12) grade = "strong";
        cout << "Made a " << grade << " password of " << n << " characters: " << result << endl;
        cout << "Continue (y/n): ";
    } while (cin >> answer && answer == "y");
}
