#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

struct Q { string prompt; vector<string> options; int right; };

int main() {
    vector<Q> quiz = {
        {"Which planet is the largest?", {"Mars", "Jupiter", "Venus", "Saturn"}, 1},
        {"What is the capital of Canada?", {"Toronto", "Vancouver", "Ottawa", "Montreal"}, 2},
        {"How many bits are in a byte?", {"8", "4", "16", "2"}, 0},
        {"Which ocean is the deepest?", {"Atlantic", "Indian", "Arctic", "Pacific"}, 3},
        {"Which metal has the symbol Fe?", {"Lead", "Iron", "Gold", "Tin"}, 1}};
    random_device rd;
    mt19937 g(rd());
    shuffle(quiz.begin(), quiz.end(), g);
    int total = 0;
    for (Q q : quiz) {
        cout << q.prompt << endl;
        for (int i = 0; i < 4; i++) cout << "  " << char('A' + i) << " - " << q.options[i] << endl;
        char c;
        cout << "Choice (A-D): ";
        cin >> c;
        c = toupper(c);
        if (c - 'A' == q.right) { cout << "Good answer!" << endl; total++; }
        else cout << c << " is not right. The right answer was " << char('A' + q.right) << "." << endl;
        cout << endl;
    }
    cout << "Your total is " << total << " out of " << quiz.size() << ". Thanks for playing!" << endl;
}
