#include <iostream>
#include <string>
#include <algorithm>
using namespace std;
int main()
{
  string s;
  int v[30], n=0, cur=0;
  cout<<"Badge list? ";
  getline(cin,s);
  s+=" "; //so the last one works
  for(unsigned i=0;i<s.length();i++){
    if(s[i]==' '){ v[n]=cur; n++; cur=0; }
    else cur=cur*10+(s[i]-'0');
  }
  cout<<"I counted "<<n<<" scans."<<endl;
  cout<<"With no repeats its:";
  for(int i=0;i<n;i++)
    if(count(v,v+i,v[i])==0) cout<<" "<<v[i];
  cout<<endl;
  sort(v,v+n);
  bool none=true;
  for(int i=0;i<n;i++){
    if(i>0 && v[i]==v[i-1]) continue;
    int c=count(v,v+n,v[i]);
    if(c>1){ cout<<c<<" scans of badge "<<v[i]<<endl; none=false; }
  }
  if(none) cout<<"No duplicates here."<<endl;
  cout<<"All done"<<endl;
}
