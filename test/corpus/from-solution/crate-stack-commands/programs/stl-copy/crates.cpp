#include <iostream>
#include <stack>
#include <string>
using namespace std;

void show(stack<int> s) {
    if (s.empty()) { cout << "The stack is empty" << endl; return; }
    cout << "Stack contents: ";
    while (!s.empty()) { cout << s.top() << " "; s.pop(); }
    cout << endl;
}

int main() {
    stack<int> s;
    string w;
    while (w != "quit") {
        cout << "Your command: ";
        cin >> w;
        if (w == "push") {
            int n; cin >> n;
            if (s.size() == 4) cout << "The stack is full" << endl;
            else { s.push(n); cout << n << " was pushed succesfully" << endl; }
        }
        else if (w == "pop") {
            if (s.empty()) cout << "The stack is empty, nothing to pop" << endl;
            else { cout << s.top() << " was poped" << endl; s.pop(); }
        }
        else if (w == "peek") {
            if (s.empty()) cout << "The stack is empty, nothing to peek" << endl;
            else cout << "The top crate is " << s.top() << endl;
        }
        else if (w == "size") cout << "The size is " << s.size() << endl;
        else if (w == "show") show(s);
        else if (w != "quit") {
            cout << "Unknown command!" << endl;
            cout << "Try push, pop, peek, size, show or quit" << endl;
        }
    }
    cout << "Thanks for using my program" << endl;
}
