#include <iostream>
using namespace std;
int main(){
  string w;
  string text[5]={"shorter than 8 characters","no uppercase letters","no lowercase letters","no digits","no symbols"};
  bool ok[5]={false};
  cout<<"~~~ Sign Up ~~~\n";
  cout<<"New password: ";
  cin>>w;
  ok[0]=w.size()>7;
  for(int i=0;i<w.size();i++){
    if(w[i]>=65&&w[i]<=90)ok[1]=true;
    if(w[i]>=97&&w[i]<=122)ok[2]=true;
    if(w[i]>=48&&w[i]<=57)ok[3]=true;
    switch(w[i]){case '!':case '@':case '#':case '$':case '%':case '&': ok[4]=true;}
  }
  bool all=true;
  for(int i=0;i<5;i++)
    if(!ok[i]){cout<<"[x] "<<text[i]<<"\n";all=false;}
  cout<<"Verdict: "<<(all?"PASS":"FAIL")<<"\n";
  cout<<"Have a nice day\n";
}
