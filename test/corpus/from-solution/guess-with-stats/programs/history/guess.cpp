#include <cstdlib>
#include <ctime>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;
int main() {
    srand(time(0));
    vector<int> v;
    char again;
    do {
        int x = 1 + rand() % 100, g, n = 0;
        cout << "\nNew game! Pick from 1 to 100.\n";
        do {
            cout << "Enter guess: ";
            cin >> g;
            n++;
            cout << "You guessed " << g << ".\n";
            if (g > x) cout << "That's too big.\n";
            else if (g < x) cout << "That's too small.\n";
        } while (g != x);
        cout << "After " << n << " guesses, you win!\nType y to replay or n to quit: ";
        v.push_back(n);
        cin >> again;
    } while (again != 'n');
    int sum = 0, best = v[0];
    for (size_t i = 0; i < v.size(); i++) {
        cout << "Game " << i + 1 << ": " << v[i] << " guesses\n";
        sum += v[i];
        if (v[i] < best) best = v[i];
    }
    cout << "Total games: " << v.size() << "\nTotal guesses: " << sum << "\nBest game: " << best << endl;
    printf("Average guesses: %.3f\n", (double) sum / v.size());
}
