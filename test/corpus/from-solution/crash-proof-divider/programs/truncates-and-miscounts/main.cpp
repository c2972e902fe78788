#include <iostream>
#include <sstream>
#include <iomanip>
using namespace std;
int bad;
int readIt(string p){
  string s; int v; char extra;
  while(cout<<p, getline(cin,s)){
    istringstream is(s);
    if(is>>v && !(is>>extra)) return v;
    cout<<"Invalid, try again\n"; bad++;
  }
  return 1;
}
int main(){
  int a=readIt("First number: ");
  int b=readIt("Second number: ");
  while(b==0){ cout<<"Divide by zero error\n"; b=readIt("Second number: "); }
  double q=a/b;
  cout<<"Quotient: "<<fixed<<setprecision(2)<<q<<"\nRejected entries: "<<bad<<"\n";
}
