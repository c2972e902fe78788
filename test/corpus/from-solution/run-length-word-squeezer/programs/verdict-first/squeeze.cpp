#include <iostream>
#include <string>
using namespace std;

string encode(string w) {
  if (w == "") return "";
  int k = 0;
  while (k < w.size() && w[k] == w[0]) k++;
  return w[0] + to_string(k) + encode(w.substr(k));
}

int main() {
  string w;
  cout << "Give me a word to squeeze: ";
  cin >> w;
  string e = encode(w);
  if (e.size() > w.size()) cout << "Your encoded word is longer than the orignal" << endl;
  else if (e.size() < w.size()) cout << "Your encoded word is shorter than the orignal" << endl;
  else cout << "Your encoded word is the same length as the orignal" << endl;
  cout << "Here it is: " << e << endl;
}
