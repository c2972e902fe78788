#include <iostream>
#include <iomanip>
#include <string>
using namespace std;
int main(){
  int h;
  cout<<"Height?"<<endl;
  cin>>h;
  while(!(h>0&&h<10)){
    cout<<"Height has to be 1-9, try agian"<<endl;
    cin>>h;
  }
  cout<<"you entered "<<h<<"\n\n";
  string s="";
  for(int i=0;i<h;i++){ s+="*"; cout<<setw(h)<<s<<endl; }
  cout<<"\n\n";
  string l="",r="";
  for(int i=0;i<h;i++){
    char c='A'+i;
    cout<<setw(h+i)<<l+c+r<<endl;
    l=l+c;
    r=c+r;
  }
  cout<<"\n\n";
  cout<<s<<endl;
  for(int i=2;i<h;i++) cout<<"*"<<setw(h-1)<<"*"<<endl;
  if(h>1) cout<<s<<endl;
}
