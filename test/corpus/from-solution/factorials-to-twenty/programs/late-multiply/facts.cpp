#include <iostream>
using namespace std;
int main(){
  double f = 1;
  cout << "Number  Factorial\n";
  for(int i = 1; i <= 20; i++){
    cout << i << "       " << f << "\n";
    f *= i;
  }
}
