#include <iostream>
#include <random>
using namespace std;

int main() {
    mt19937 gen(random_device{}());
    bernoulli_distribution coin(0.5);
    int flips = 0, score = 0;
    char guess, again;
    do {
        cout << "Enter h for heads, t for tails: ";
        cin >> guess;
        bool heads = coin(gen);
        flips++;
        cout << "The coin came up " << (heads ? "heads" : "tails") << endl;
        if (heads == (guess == 'h' || guess == 'H')) { cout << "Good guess!\n"; score++; }
        else cout << "Bad guess!\n";
        cout << "Score: " << score << "/" << flips << "\nFlip agian? (y/n): ";
        cin >> again;
    } while (again == 'y');
    cout << "\nGAME OVER\nTotal flips = " << flips << "\nTotal correct = " << score << endl;
}
