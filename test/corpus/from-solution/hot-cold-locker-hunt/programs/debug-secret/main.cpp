#include <iostream>
#include <random>
using namespace std;

int main() {
  // got this part from the cppreference page
  random_device rd;
  mt19937 gen(rd());
  uniform_int_distribution<int> dist(1, 15);
  int secret = dist(gen);
  cout << "DEBUG secret=" << secret << endl;

  int guess = 0, tries = 0;
  do {
    cout << "Guess the locker: ";
    cin >> guess;
    if (guess >= 1 && guess <= 15) {
      tries++;
      if (guess != secret) {
        if (guess >= secret - 2 && guess <= secret + 2)
          cout << "You are hot!\n";
        else if (guess >= secret - 5 && guess <= secret + 5)
          cout << "You are warm!\n";
        else
          cout << "You are cold!\n";
      }
    } else
      cout << "Error: out of range\n";
  } while (guess != secret && tries < 5);

  if (guess == secret)
    cout << "You got it!!\nNumber of tries: " << tries << endl;
  else
    cout << "The prize was in #" << secret << "\nYou lose, better luck next time" << endl;
}
