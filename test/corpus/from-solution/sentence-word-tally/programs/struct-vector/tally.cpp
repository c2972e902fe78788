#include <iostream>
#include <vector>
#include <string>
using namespace std;
struct Entry{ string w; int n; };
int main(){
  vector<Entry> v; string s,cur=""; int all=0;
  cout<<"sentence: ";
  getline(cin,s);
  cout<<"You typed: "<<s<<"\n";
  s+=" ";
  for(int i=0;i<s.size();i++){
    if(isalpha(s[i])) cur+=tolower(s[i]);
    else if(cur!=""){
      bool found=false;
      for(int j=0;j<v.size();j++) if(v[j].w==cur){v[j].n++;found=true;}
      if(found==false) v.push_back({cur,1});
      all++; cur="";
    }
  }
  cout<<all<<" word(s)\n";
  for(int j=0;j<v.size();j++) cout<<" * "<<v[j].w<<" (x"<<v[j].n<<")\n";
}
