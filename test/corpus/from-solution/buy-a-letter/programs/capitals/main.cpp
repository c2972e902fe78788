#include <iostream>
#include <random>
#include <set>
#include <algorithm>
using namespace std;
int main(){
  vector<string> bank={"apple","lemon","melon","peach","banana"};
  mt19937 g(random_device{}());
  string w=bank[uniform_int_distribution<int>(0,4)(g)],s;
  set<char> own; int coins=10,left=w.size();
  cout<<"****************\n* Buy A Letter *\n****************\n";
  while(left&&coins){
    cout<<"\n  ";
    for(char c:w) cout<<(own.count(c)?(char)toupper(c):'_')<<' ';
    cout<<"\nCoins remaining: "<<coins<<"\n";
    if(coins<=3) cout<<"Careful, you are running low!\n";
    cout<<"Your move => "; cin>>s;
    if(s==w) left=0;
    else if(s.length()>1){ cout<<"That is not my word.\n"; coins=max(0,coins-3); }
    else if(!own.insert(s[0]).second) cout<<"You bought that before.\n";
    else{
      int n=count(w.begin(),w.end(),s[0]);
      left-=n;
      coins=max(0,coins-(s.find_first_of("aeiou")==0?2:1));
      if(n) cout<<"Uncovered "<<n<<"!\n"; else cout<<"Nothing uncovered.\n";
    }
  }
  if(left) cout<<"Bankrupt!\n"; else cout<<"Winner! You saved "<<coins<<" coins.\n";
  cout<<"My word was "<<w<<".\n";
}
