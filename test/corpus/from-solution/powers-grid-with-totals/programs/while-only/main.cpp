#include<iostream>
#include<vector>
using namespace std;
int main(){
int a=0,b=0;
while(true){
 cout<<"base>> ";
 cin>>a;
 if(a>=1&&a<=12)break;
 cout<<"not in range"<<endl;
}
while(true){
 cout<<"exponent>> ";
 cin>>b;
 if(b>=2&&b<=5)break;
 cout<<"not in range"<<endl;
}
vector<long long> t(b);
int i=1;
while(i<=b){cout<<"\tPow"<<i;i++;}
cout<<endl;
i=1;
while(i<=a){
 long long r=i;
 int k=0;
 while(k<b){
  cout<<"\t"<<r;
  t[k]+=r;
  r*=i;
  k++;
 }
 cout<<endl;
 i++;
}
cout<<"TOTAL";
for(auto x:t)cout<<"\t"<<x;
cout<<endl<<"end of loop"<<endl;
}
