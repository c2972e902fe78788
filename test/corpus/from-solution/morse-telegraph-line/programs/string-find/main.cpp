#include <iostream>
#include <string>
using namespace std;

int main() {
  string alpha = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  string morse[] = {".-","-...","-.-.","-..",".","..-.","--.","....","..",".---","-.-",".-..","--","-.","---",".--.","--.-",".-.","...","-","..-","...-",".--","-..-","-.--","--..","-----",".----","..---","...--","....-",".....","-....","--...","---..","----."};
  string text;
  int beeps = 0;
  cout << "What do you want to send? ";
  getline(cin, text);
  cout << "\nIn morse -> ";
  for (char c : text) {
    int pos = alpha.find(toupper(c));
    if (c == ' ') cout << "/ ";
    else if (pos == -1) cout << "? ";
    else { cout << morse[pos] << " "; beeps += morse[pos].size(); }
  }
  cout << "\n" << beeps << " signals sent\n\nOver and out!" << endl;
}
