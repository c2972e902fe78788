#include <iostream>
#include <random>
#include <algorithm>
using namespace std;
int main(){
  mt19937 g(random_device{}());
  discrete_distribution<int> dt({5,3,2}),dh({3,2,3,2});
  int mt[]={3,1,-2},mh[]={6,2,0,-3},a=0,b=0,k=0; string bet;
  cout<<"Race Simulator\nYour bet (t or h) -> "; cin>>bet;
  cout<<"Ready, set, go!\n";
  for(;a<19&&b<19;k++){
    a=min(19,max(0,a+mt[dt(g)])); b=min(19,max(0,b+mh[dh(g)]));
    for(int i=0;i<20;i++) cout<<(i==a?(a==b?'X':'T'):i==b?'H':'.')<<' ';
    cout<<'\n';
  }
  cout<<"Result : "<<(a==b?"Tie":a>b?"Tortoise":"Hare")<<"\nBet    : "<<((bet=="t"?a>b:b>a)?"WON":"LOST")<<"\nTicks  : "<<k<<"\n";
}
