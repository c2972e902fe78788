#include <iostream>
#include <sstream>
#include <map>
using namespace std;
int main()
{
    string line, word;
    map<string,int> freq;
    int total=0;
    cout << "Please type a sentence" << endl;
    getline(cin,line);
    stringstream ss(line);
    while (ss >> word) {
        if (ispunct(word.back())) word.pop_back();
        for (auto &c : word) c = tolower(c);
        freq[word]++;
        total++;
    }
    for (auto p : freq) cout << p.first << " -> " << p.second << endl;
    cout << "Total words: " << total << endl;
    cout << "Unique words: " << freq.size() << endl;
}
