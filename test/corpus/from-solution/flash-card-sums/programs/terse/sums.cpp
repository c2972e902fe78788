#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
 string ok[]={"good","great","nice","correct"};
 string no[]={"try again","not quite","keep trying","one more go"};
 srand(time(0));
 int n,f=0,w=0;
 cout<<"cards: ";
 cin>>n;
 for(int i=0;i<n;i++){
  int a=rand()%9+1,b=rand()%9+1,x;
  bool clean=true;
  for(;;){
   cout<<a<<"+"<<b<<"=";
   cin>>x;
   if(x==a+b)break;
   cout<<no[rand()%4]<<endl;
   w++;
   clean=false;
  }
  cout<<ok[rand()%4]<<endl;
  if(clean)f++;
 }
 cout<<"first try "<<f<<"/"<<n<<endl<<"wrong "<<w<<endl;
}
