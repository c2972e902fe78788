#include <iostream>
#include <random>
using namespace std;
random_device rd;
mt19937 gen(rd());
bool question() {
    uniform_int_distribution<int> d(1, 5);
    int a = d(gen), b = d(gen), in;
    cout << "How much is " << a << " plus " << b << "?" << endl;
    cin >> in;
    if (in == a + b) { cout << "Very good" << endl; return true; }
    cout << "Sorry, " << in << " is wrong. Its " << a + b << endl;
    return false;
}
int main() {
    int total = 0;
    for (int i = 0; i < 5; i++) total += question();
    cout << "You scored " << total * 20 << " percent with " << total << " correct." << endl;
    if (total >= 2) cout << "Congradulations you passed" << endl;
    else cout << "Study and try again" << endl;
}
