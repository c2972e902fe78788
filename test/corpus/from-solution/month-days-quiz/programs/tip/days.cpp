#include <iostream>
#include <random>
#include <set>
using namespace std;
bool ask(string m,int d){
  int g; cout<<"Do you know how many days "<<m<<" has?"<<endl; cin>>g;
  if(g==d) cout<<"You got it."<<endl; else cout<<"Not quite, there are "<<d<<" days in "<<m<<"."<<endl;
  return g==d;
}
int main(){
  string m[13]={"","January","February","March","April","May","June","July","August","September","October","November","December"};
  random_device rd; default_random_engine e(rd()); uniform_int_distribution<int> u(1,12);
  set<int> seen; int c=0;
  while(seen.size()<5){ int k=u(e); if(seen.insert(k).second) c+=ask(m[k],k==2?28:30+(k+k/8)%2); }
  cout<<"You answerd "<<c<<" of 5 correctly, which is "<<c*20<<" percent."<<endl;
  if(c>=3) cout<<"Thats a pass."<<endl;
  else cout<<"Thats a fail."<<endl<<"Tip: learn the knuckle trick."<<endl;
}
