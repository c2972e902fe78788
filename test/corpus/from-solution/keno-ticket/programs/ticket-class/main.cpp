#include <iostream>
#include <vector>
#include <algorithm>
#include <ctime>
using namespace std;
class Ticket{ public: vector<int> v;
  bool has(int n){ return find(v.begin(),v.end(),n)!=v.end(); } };
int main(){
  srand(time(0)); Ticket t;
  cout<<"Pick 3 diffrent numbers between 1 and 12\n";
  while(t.v.size()!=3){
    int n; cout<<"Number #"<<t.v.size()+1<<" > "; cin>>n;
    if(n>=1&&n<=12&&!t.has(n)) t.v.push_back(n); else cout<<"Can't use that one.\n";
  }
  vector<int> bag={1,2,3,4,5,6,7,8,9,10,11,12},d;
  for(int i=0;i<5;i++){ int k=rand()%bag.size(); d.push_back(bag[k]); bag.erase(bag.begin()+k); }
  sort(d.begin(),d.end());
  int c=0;
  cout<<"-----------------\nBalls: ";
  for(int x:d){ cout<<"("<<x<<") "; if(t.has(x)) c++; }
  cout<<"\nPayout: "<<(c==3?75:c==2?10:c*2)<<" dollars\nCorrect numbers: "<<c<<"\n-----------------\n";
}
