#include<iostream>
#include<list>
using namespace std;
class entry{ public: string n,d; int e; };
int main(){
 list<entry> L;
 list<entry>::iterator it;
 int k; string s;
 while(true){
  cout<<"add(1) remove(2) find(3) list(4) quit(5) : ";
  cin>>k;
  if(k==1){
   entry x;
   cout<<"name : ";cin>>x.n;
   cout<<"department : ";cin>>x.d;
   cout<<"extension : ";cin>>x.e;
   for(it=L.begin();it!=L.end();it++) if(it->n==x.n) break;
   if(it==L.end()){L.push_back(x);cout<<"added\n";}
   else cout<<"that person is already listed\n";
  }else if(k==2){
   cout<<"name : ";cin>>s;
   for(it=L.begin();it!=L.end();it++) if(it->n==s) break;
   if(it==L.end()) cout<<"nobody found with that name\n";
   else{L.erase(it);cout<<"removed\n";}
  }else if(k==3){
   cout<<"name : ";cin>>s;
   for(it=L.begin();it!=L.end();it++) if(it->n==s) break;
   if(it==L.end()) cout<<"nobody found with that name\n";
   else cout<<"["<<it->d<<"] "<<it->n<<" : "<<it->e<<endl;
  }else if(k==4){
   for(it=L.begin();it!=L.end();it++) cout<<"["<<it->d<<"] "<<it->n<<" : "<<it->e<<endl;
   if(L.size()>0) cout<<"count : "<<L.size()<<endl;
   else cout<<"empty\n";
  }else if(k==5) break;
  else cout<<"wrong number\n";
 }
}
