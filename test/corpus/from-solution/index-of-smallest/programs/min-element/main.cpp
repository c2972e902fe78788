#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() {
  vector<int> v(8);
  cout << "Type eight values seperated by spaces" << endl;
  for (int &x : v) cin >> x;
  cout << min_element(v.begin(), v.end()) - v.begin() << endl;
}
