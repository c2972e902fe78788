#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
int main() {
  int nums[20];
  int n, look;
  srand(time(NULL));
  cout << "how many numbers do you want" << endl;
  cin >> n;
  for (int i = 0; i < n; i++) {
    nums[i] = rand() % 30;
    cout << nums[i] << "  ";
  }
  cout << endl;
  cout << "number to find, 0 to stop" << endl;
  cin >> look;
  while (look != 0) {
    int at = 0;
    for (int i = 0; i < n; i++) {
      if (nums[i] == look) { at = i; break; }
    }
    if (at > 0) cout << "found at index " << at << endl;
    else cout << "not found" << endl;
    cout << "number to find, 0 to stop" << endl;
    cin >> look;
  }
  int large = nums[0], small = nums[0];
  for (int i = 1; i < n; i++) {
    if (nums[i] > nums[i-1]) large = nums[i];
    if (nums[i] < small) small = nums[i];
  }
  cout << "largest " << large << endl << "smallest " << small << endl;
}
