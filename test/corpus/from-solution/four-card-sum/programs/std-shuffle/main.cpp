#include <bits/stdc++.h>
using namespace std;
string name(int c){
  int v=c%13+1; const char* s[]={"Clubs","Spades","Diamonds","Hearts"};
  string r=v==1?"A":v==11?"J":v==12?"Q":v==13?"K":to_string(v);
  return r+"-"+s[c/13];
}
int main(){
  random_device rd; mt19937 g(rd());
  vector<int> d(52); iota(d.begin(),d.end(),0);
  int n,hit=0; cout<<"Number of deals (1-5): "; cin>>n;
  for(int i=1;i<=n;i++){
    string p; cout<<"Deal "<<i<<" of "<<n<<" - (h)igh or (l)ow? "; cin>>p;
    shuffle(d.begin(),d.end(),g);
    int t=0; cout<<"Shuffling...\n|";
    for(int k=0;k<4;k++){ cout<<" "<<name(d[k])<<" |"; t+=d[k]%13+1; }
    bool good=(p=="h")==(t>=29);
    hit+=good;
    cout<<"\nTotal "<<t<<" is "<<(t>28?"HIGH":"LOW")<<"\n"<<(good?"Correct":"Incorrect")<<". Score so far: "<<hit<<"\n\n";
  }
  cout<<"Correct: "<<hit<<"  Incorrect: "<<n-hit<<endl;
}
