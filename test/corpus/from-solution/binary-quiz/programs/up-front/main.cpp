#include <iostream>
#include <random>
using namespace std;

string toBin(int n) {
    string s;
    for (int i = 0; i < 4; i++) { s = char('0' + n % 2) + s; n /= 2; }
    return s;
}

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> dist(0, 15);
    int nums[5], hits = 0;
    for (int &n : nums) n = dist(gen);
    for (int i = 0; i < 5; i++) {
        int a;
        cout << i + 1 << ") " << toBin(nums[i]) << " = ";
        cin >> a;
        if (a != nums[i]) cout << "WRONG! Correct answer: " << nums[i] << endl;
        else { cout << "RIGHT!" << endl; hits++; }
    }
    cout << "------ RESULTS ------\nRight: " << hits << "\nWrong: " << 5 - hits << "\nPercent: " << hits * 20 << endl;
    cout << "Status: " << (hits >= 3 ? "Passed" : "More practice needed") << endl;
}
