#include <iostream>
#include <map>
#include <string>
using namespace std;
int main() {
    map<string, string> codes = {{"and", "&"}, {"you", "u"}, {"are", "r"}};
    string vowels = "AaEeIiOoUu", msg;
    int howMany = 0, savedSum = 0;
    for (;;) {
        cout << "What do you want to send? ";
        getline(cin, msg);
        if (msg == "quit") break;
        string built, word;
        for (char c : msg + " ") {
            if (c != ' ') { word += c; continue; }
            if (codes.count(word)) built += codes[word];
            else for (size_t i = 0; i < word.size(); i++)
                if (i == 0 || vowels.find(word[i]) == string::npos) built += word[i];
            built += ' ';
            word = "";
        }
        built.pop_back();
        cout << "Removed " << msg.size() - built.size() << " characters: [" << built << "]" << endl;
        savedSum += msg.size() - built.size();
        howMany++;
    }
    cout << "Messages sent: " << howMany << endl << "Characters removed in all: " << savedSum << endl;
}
