#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

bool question() {
    int secret = rand() % 16, left = secret, reply;
    cout << "Change ";
    for (int p = 8; p >= 1; p /= 2) { cout << left / p; left %= p; }
    cout << " from base 2 to base 10" << endl;
    cin >> reply;
    if (reply == secret) cout << "Exactly, " << secret << " is right." << endl;
    else cout << "Thats not right. The anwser is " << secret << endl;
    return reply == secret;
}

int main() {
    srand(time(NULL));
    int missed = 0;
    for (int i = 0; i < 5; i++)
        if (!question()) missed++;
    cout << "You answered " << 5 - missed << " of 5 correctly, which is " << 100 - missed * 20 << "%." << endl;
    if (missed <= 2) cout << "You passed, great work." << endl;
    else cout << "Looks like you need more practice." << endl;
}
