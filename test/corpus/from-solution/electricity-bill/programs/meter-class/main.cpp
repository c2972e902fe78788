#include <iostream>
#include <iomanip>
using namespace std;
class Meter{ public: int before,after;
  int used(){ return after-before; }
  double charge(){ int u=used(); double c=u*0.10; if(u>100) c+=(u-100)*0.05; if(u>300) c+=(u-300)*0.10; return c; } };
int main(){
  Meter m; string s;
  cout<<"Starting reading"<<endl; cin>>m.before;
  cout<<"Ending reading"<<endl; cin>>m.after;
  while(m.used()<0){ cout<<"Invalid. Ending reading"<<endl; cin>>m.after; }
  cout<<"Paperless billing? y or n"<<endl; cin>>s;
  double due=m.charge()+8.0; if(s=="y"||s=="Y") due-=1.50;
  cout<<fixed<<setprecision(2)<<"Amount due: $"<<due<<endl;
  cout<<"This includes $"<<m.charge()<<" for "<<m.used()<<" units."<<endl;
  if(m.used()>=401) cout<<"HIGH USAGE ALERT"<<endl;
}
