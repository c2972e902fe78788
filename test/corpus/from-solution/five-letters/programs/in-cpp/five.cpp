#include <cctype>
#include <iostream>
#include <random>
#include <string>
using namespace std;

char mark(string secret, char letter, int pos)
{
    if (secret[pos] == letter) return 'G';
    for (int j = 0; j < 5; j++)
        if (secret[j] == letter) return 'Y';
    return 'X';
}

int main()
{
    string bank[] = {"APPLE", "BREAD", "CHAIR", "PLANT", "STONE", "TIGER"};
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> pick(0, 5);
    string secret = bank[pick(gen)], attempt;
    cout << "==== FIVE LETTERS ====" << endl;
    int n = 1;
    while (n <= 6) {
        cout << "Attempt " << n << ", type a word: ";
        if (!(cin >> attempt)) return 1;
        if (attempt.size() != 5) {
            cout << "Not a valid guess." << endl;
            continue;
        }
        for (char &c : attempt) c = toupper(c);
        cout << attempt << " -> ";
        for (int i = 0; i < 5; i++) cout << "[" << mark(secret, attempt[i], i) << "]";
        cout << endl;
        if (attempt == secret) {
            cout << "You win! It took you " << n << " attempt(s)." << endl;
            return 0;
        }
        n++;
    }
    cout << "Sorry, you lose. The answer was " << secret << "." << endl;
}
