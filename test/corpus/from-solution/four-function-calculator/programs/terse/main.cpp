#include <iostream>
#include <iomanip>
using namespace std;
int main(){
  double a,b; char o,c;
  cout<<fixed<<setprecision(4);
  do{
    cout<<"a: "; cin>>a;
    cout<<"op: "; cin>>o;
    cout<<"b: "; cin>>b;
    if(o=='/'&&b==0) cout<<"ERROR\n";
    else if(o=='+') cout<<a+b<<"\n";
    else if(o=='-') cout<<a-b<<"\n";
    else if(o=='*') cout<<a*b<<"\n";
    else cout<<a/b<<"\n";
    cout<<"more? "; cin>>c;
  }while(c!='n');
}
