#include <iostream>
using namespace std;

int nextNum(int v){
  if (v%2==0) return v/2;
  return 3*v+1;
}
int main(){
  int v, k=0;
  cout<<"Pick a starting value\n";
  cin>>v;
  if(v<1){ cout<<"Error, not allowed\n"; return 0; }
  cout<<"The hailstones are: "<<v;
  while(v!=1){ v=nextNum(v); cout<<","<<v; ++k; }
  cout<<"  ("<<k<<" steps)"<<endl;
}
