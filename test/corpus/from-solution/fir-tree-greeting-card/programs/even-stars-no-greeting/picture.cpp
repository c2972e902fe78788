#include<iostream>
using namespace std;
int main(){
  for(int r=1;r<=5;r++){
     for(int a=5;a>r;a--){cout<<' ';}
     for(int b=0;b<r*2;b++){cout<<'*';}
     cout<<endl;
  }
  for(int t=1;t<2;t++) cout<<"   |||"<<endl;
}
