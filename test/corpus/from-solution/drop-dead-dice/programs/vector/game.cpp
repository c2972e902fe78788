#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    srand(time(nullptr));
    vector<int> results;
    char yn = 'y';
    while (yn != 'n') {
        vector<int> cup(5);
        int points = 0, turns = 0;
        while (!cup.empty()) {
            size_t before = cup.size();
            cout << "Throwing " << before << " dice\n";
            for (int &d : cup) { d = rand() % 6 + 1; cout << d << "  "; }
            cup.erase(remove_if(cup.begin(), cup.end(), [](int d) { return d == 2 || d == 5; }), cup.end());
            if (cup.size() == before) points += accumulate(cup.begin(), cup.end(), 0);
            turns++;
            cout << "\nPoints: " << points << "\nStill in play: " << cup.size() << "\n";
        }
        cout << "Your dead! Total points: " << points << ", total rolls: " << turns << "\n";
        results.push_back(points);
        cout << "Another round? ";
        cin >> yn;
    }
    cout << "Games played: " << results.size() << "\nBest score: " << *max_element(results.begin(), results.end()) << endl;
}
