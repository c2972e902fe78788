#include<iostream>
#include<cstdio>
#include<string>
using namespace std;
string a,b,c;
int d;double f;
int main(){
cout<<"name:";getline(cin,a);
cout<<"color:";getline(cin,b);
cout<<"city:";getline(cin,c);
again:
cout<<"days:";cin>>d;
if(d<1){cout<<"invalid days\n";goto again;}
cout<<"fee:";cin>>f;
string art=b.find_first_of("aeiou")==0?"an ":"a ";
cout<<"Dear "<<a<<"\n";
cout<<"we are sorry that we lost your bag, we have found "<<art<<b<<" bag in "<<c<<"\n";
cout<<"it will reach you "<<d<<(d==1?" day":" days")<<" late\n";
printf("we owe you $%.2f\n",f+(d<8?d:8)*12.5);
cout<<"we hope you get to see "<<c<<" too someday "<<a;
}
