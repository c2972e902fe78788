#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

string getMove() {
    string s;
    cout << "Enter your move:" << endl;
    while (cin >> s) {
        for (char &ch : s) ch = tolower(ch);
        if (s == "r" || s == "rock") return "Rock";
        if (s == "p" || s == "paper") return "Paper";
        if (s == "s" || s == "scissors") return "Scissors";
        cout << "Invalid input. Enter your move:" << endl;
    }
    exit(1);
}

bool wins(string a, string b) {
    return (a == "Rock" && b == "Scissors") || (a == "Paper" && b == "Rock") || (a == "Scissors" && b == "Paper");
}

int main() {
    mt19937 g(random_device{}());
    vector<string> moves = {"Rock", "Paper", "Scissors"};
    int target, you = 0, pc = 0, played = 0;
    cout << "Enter the wins required (1-5):" << endl;
    cin >> target;
    while (target < 1 || target > 5) {
        cout << "Invalid input. Enter the wins required (1-5):" << endl;
        cin >> target;
    }
    while (you < target && pc < target) {
        if (you == target - 1 || pc == target - 1) cout << "Match point!" << endl;
        shuffle(moves.begin(), moves.end(), g);
        string m = getMove();
        played++;
        cout << "The computer played " << moves[0] << endl;
        if (wins(m, moves[0])) { you++; cout << "You won the round" << endl; }
        else if (wins(moves[0], m)) { pc++; cout << "The computer won the round" << endl; }
        else cout << "The round is a tie" << endl;
        cout << "Your score: " << you << endl << "Computer score: " << pc << endl;
    }
    cout << (you > pc ? "You" : "The computer") << " won the match after " << played
         << " rounds (" << played - you - pc << " ties)" << endl;
}
