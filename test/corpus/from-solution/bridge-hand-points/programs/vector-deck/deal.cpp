#include <bits/stdc++.h>
using namespace std;
int worth(string r){ return r=="Ace"?4:r=="King"?3:r=="Queen"?2:r=="Jack"?1:0; }
int play(mt19937&g){
  vector<pair<string,string>> d;
  for(string s:{"Spades","Clubs","Hearts","Diamonds"})
    for(string r:{"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"}) d.push_back({r,s});
  shuffle(d.begin(),d.end(),g);
  int n,t=0; cout<<"Cards (min 5, max 13) >> "; cin>>n;
  while(n--){ cout<<"  * "<<d.back().first<<" of "<<d.back().second<<"\n"; t+=worth(d.back().first); d.pop_back(); }
  cout<<d.size()<<" cards left in the deck\n"<<"SCORE: "<<t<<"\n";
  if(t>=10) cout<<"OPEN\n"; else cout<<"PASS\n";
  return t;
}
int main(){
  mt19937 g(random_device{}()); int b=0; string a;
  do{ b=max(b,play(g)); cout<<"New hand? (y/n) >> "; cin>>a; }while(a=="y");
  cout<<"*************\nBEST SCORE: "<<b<<"\n*************\n";
}
