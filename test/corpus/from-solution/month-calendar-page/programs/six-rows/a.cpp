#include <iostream>
using namespace std;
int main(){
  const char* N[]={"January","February","March","April","May","June","July","August","September","October","November","December"};
  int m,y,s,n=31;
  cout<<"m?"<<endl; cin>>m;
  cout<<"y?"<<endl; cin>>y;
  cout<<"start?"<<endl; cin>>s;
  if(m==4||m==6||m==9||m==11) n=30;
  if(m==2) n=(y%4==0&&(y%100!=0||y%400==0))?29:28;
  cout<<y<<"  "<<N[m-1]<<endl<<"("<<n<<" days)"<<endl;
  cout<<"su mo tu we th fr sa"<<endl;
  for(int r=0;r<6;r++){
    for(int c=0;c<7;c++){
      int d=r*7+c-s+1;
      if(d<1||d>n) cout<<"   ";
      else if(d<10) cout<<d<<"  ";
      else cout<<d<<" ";
    }
    cout<<endl;
  }
}
