#include <iostream>
using namespace std;
int main(){
 int a,b,c;
 cout<<"enter sides ";
 cin>>a>>b>>c;
 if(a+b<=c){ cout<<"impossible"<<endl; return 0; }
 if(a==b && a==c) cout<<"equilateral"<<endl;
 if(a==b || a==c || b==c) cout<<"isosceles"<<endl;
 else cout<<"scalene"<<endl;
}
