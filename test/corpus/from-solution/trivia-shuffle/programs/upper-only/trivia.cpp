#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    vector<string> q = {"Which planet is the largest?\nA) Mars\nB) Jupiter\nC) Venus\nD) Saturn",
        "What is the capital of Canada?\nA) Toronto\nB) Vancouver\nC) Ottawa\nD) Montreal",
        "How many bits are in a byte?\nA) 8\nB) 4\nC) 16\nD) 2",
        "Which ocean is the deepest?\nA) Atlantic\nB) Indian\nC) Arctic\nD) Pacific",
        "Which metal has the symbol Fe?\nA) Lead\nB) Iron\nC) Gold\nD) Tin"};
    vector<char> key = {'B', 'C', 'A', 'D', 'B'};
    int correct = 0;
    while (!q.empty()) {
        int i = rand() % q.size();
        char c;
        cout << q[i] << endl << "Select one: ";
        cin >> c;
        if (c == key[i]) { cout << "That is correct" << endl; correct++; }
        else cout << "That is wrong, the answer is " << key[i] << endl;
        q.erase(q.begin() + i);
        key.erase(key.begin() + i);
    }
    cout << "You got " << correct << "/5" << endl;
}
