#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, m;
  cout << "rows:" << endl;
  cin >> n;
  cout << "columns:" << endl;
  cin >> m;
  vector<vector<int>> v(n, vector<int>(m));
  for (int i = 0; i < n; i++) {
    cout << "numbers for row " << i + 1 << " (press enter after each):" << endl;
    for (int j = 0; j < m; j++) cin >> v[i][j];
  }
  cout << "original" << endl;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) cout << v[i][j] << ",";
    cout << endl;
  }
  cout << "transpose" << endl;
  for (int j = 0; j < m; j++) {
    for (int i = 0; i < n; i++) cout << v[i][j] << ",";
    cout << endl;
  }
  cout << "column totals:";
  for (int j = 0; j < m; j++) {
    int s = 0;
    for (int i = 0; i < n; i++) s += v[i][j];
    cout << s << "   ";
  }
  cout << endl << "row totals:";
  for (int i = 0; i < n; i++) {
    int s = 0;
    for (int j = 0; j < m; j++) s += v[i][j];
    cout << s << "   ";
  }
}
