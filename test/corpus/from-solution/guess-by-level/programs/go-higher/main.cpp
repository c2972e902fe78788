#include <iostream>
#include <random>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    int level;
    cout << "Welcome!\n\nHow hard do you want it (biggest number)? ";
    cin >> level;
    while (level <= 0) {
        cout << "Invalid.\nHow hard do you want it (biggest number)? ";
        cin >> level;
    }
    uniform_int_distribution<int> dist(1, level);
    int target = dist(gen);
    for (int i = 1;; i++) {
        int x;
        cout << "\nGuess #" << i << " > ";
        cin >> x;
        if (x < target) cout << "Nope, go higher." << endl;
        else if (x > target) cout << "Nope, go lower." << endl;
        else break;
    }
    cout << "You got it!! Thanks for playing" << endl;
}
