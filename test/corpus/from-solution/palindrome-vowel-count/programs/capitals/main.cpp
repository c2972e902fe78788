#include<iostream>
#include<string>
#include<cctype>
using namespace std;
int main(){
char ch;
do{
string a,b="";
int c=0;
cout<<"ENTER WORD"<<endl;
cin>>a;
for(int i=0;i<(int)a.size();i++){
a[i]=toupper(a[i]);
b=a[i]+b;
switch(a[i]){case 'A':case 'E':case 'I':case 'O':case 'U':c++;}
}
cout<<"REVERSE IS  "<<b<<endl;
cout<<"TOTAL VOWELS ARE  "<<c<<endl;
if(a==b) cout<<"PALINDROME"<<endl;
else cout<<"NOT PALINDROME"<<endl;
cout<<"PRESS y FOR MORE OR n FOR EXIT"<<endl;
cin>>ch;
}while(ch=='y');
}
