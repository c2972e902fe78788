#include <iostream>
#include <sstream>
#include <string>
using namespace std;
bool isVowel(char c) {
    c = tolower(c);
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
}
string squeeze(string w) {
    if (w == "and") return "&";
    if (w == "you") return "u";
    if (w == "are") return "r";
    for (int i = w.size() - 1; i > 0; i--) if (isVowel(w[i])) w.erase(i, 1);
    return w;
}
int main() {
    string line, w;
    int done = 0, total = 0;
    while (cout << "Message #" << done + 1 << ": " && getline(cin, line) && line != "quit") {
        stringstream ss(line);
        string res;
        while (ss >> w) res += (res.empty() ? "" : " ") + squeeze(w);
        int diff = line.size() - res.size();
        cout << "Result: " << res << "\nOld length: " << line.size() << "\nNew length: " << res.size() << "\nSaved: " << diff << "\n";
        total += diff;
        done++;
    }
    cout << "----- Summary -----\nMessages: " << done << "\nSaved in total: " << total << "\n";
}
