#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>
using namespace std;

int main() {
  vector<string> bank = {"crane","plant","house","brick","storm","lemon","tiger","cloud"};
  random_device dev;
  mt19937 rng(dev());
  uniform_int_distribution<int> dist(0, bank.size()-1);
  string target = bank.at(dist(rng));
  set<char> bad;
  int used = 0;
  string input;

  while (true) {
    cout << "Make a guess: ";
    cin >> input;
    if (input.size() != 5) { cout << "Guesses need to be exactly 5 characters!\n"; continue; }
    ++used;
    if (input == target) {
      cout << "Correct, you win. Number of guesses: " << used << "\n";
      break;
    }
    string fb(5, '-');
    for (int i = 0; i < 5; ++i) {
      if (input[i] == target[i]) fb[i] = 'G';
      else if (target.find(input[i]) != string::npos) fb[i] = 'Y';
      else bad.insert(input[i]);
    }
    cout << "Feedback: " << fb << "\nNot in the word:";
    for (char c : bad) cout << " " << c;
    cout << "\nGuesses remaining: " << 5 - used << "\n\n";
    if (used == 5) {
      cout << "Game over, you lose. My word was " << target << "\n";
      break;
    }
  }
}
