#include <bits/stdc++.h>
using namespace std;
set<string> ans;
void solve(string s,int idx){
  if(idx>=s.size()) ans.insert(s);
  for(int j=idx;j<s.size();j++){ swap(s[idx],s[j]); solve(s,idx+1); }
}
int main(){
  string s;
  cout<<"Enter the tiles: "; cin>>s;
  if(s.size()>4){cout<<"Word is too long\n";return 0;}
  solve(s,0);
  //cout<<"done solving\n";
  for(auto x:ans) cout<<"- "<<x<<"\n";
  cout<<"Total: "<<ans.size();
}
