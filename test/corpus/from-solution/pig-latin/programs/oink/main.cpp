#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int main() {
    cout << "Oink oink! I am Percy the pig.\nTell me something and I will say it my way.\n> ";
    string line, word;
    getline(cin, line);
    for (char &c : line) c = tolower(c);
    stringstream ss(line);
    cout << "Percy says:";
    while (ss >> word) {
        size_t p = word.find_first_of("aeiou");
        if (p == string::npos) cout << " " << word << "ay";
        else if (p == 0) cout << " " << word << "way";
        else cout << " " << word.substr(p) << word.substr(0, p) << "ay";
    }
    cout << "\nOodgay yebay!" << endl;
}
