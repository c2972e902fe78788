#include <iostream>
#include <cctype>
using namespace std;

int main() {
  string n[3];
  string what[3] = {"first","middle","last"};
  for (int i=0;i<3;i++){
    cout << "Type your " << what[i] << " name" << endl;
    getline(cin, n[i]);
    for (int j=0;j<n[i].size();j++) n[i][j]=tolower(n[i][j]);
  }
  string login = n[0][0] + n[2].substr(0,5);
  for (int i=0;i<3;i++) n[i][0]=toupper(n[i][0]);

  cout << n[2] << ", " << n[0];
  if (n[1]!="-") cout << " " << n[1][0] << ".";
  cout << endl;
  for (int i=0;i<3;i++)
    if (n[i]!="-") cout << n[i][0] << ".";
  cout << endl << login << endl;
}
