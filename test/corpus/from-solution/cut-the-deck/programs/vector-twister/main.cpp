#include <iostream>
#include <vector>
#include <random>
using namespace std;
int main() {
    vector<string> face{"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
    vector<string> suit{"Hearts","Diamonds","Clubs","Spades"};
    mt19937 rng(random_device{}());
    int n = uniform_int_distribution<int>(0,51)(rng);
    cout << face[n/4] << " of " << suit[n%4] << ", ";
    if (n%4 < 2) cout << "red" << endl;
    else cout << "black" << endl;
    return 0;
}
