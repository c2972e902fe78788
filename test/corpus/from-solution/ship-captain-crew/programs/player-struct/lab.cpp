#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Player{ int total=0,best=0; void add(int s){ total+=s; if(best<s) best=s; } };
int rollDie(){ return 1+int(rand()/(RAND_MAX+1.0)*6); }
int main(){
  srand(time(0)); Player p; string again;
  cout<<"* Ship, Captain & Crew *\n";
  do{
    bool s=0,c=0,w=0; int score=0;
    for(int r=1;r<4&&!w;r++){
      int n=5-s-c,sum=6*s+5*c; bool has[7]={};
      cout<<"Roll #"<<r<<" with "<<n<<" dice: ";
      while(n--){ int x=rollDie(); has[x]=true; sum+=x; cout<<x<<" "; }
      cout<<"\n";
      s=s||has[6]; c=c||(s&&has[5]); w=c&&has[4];
      if(w) score=sum-15;
    }
    p.add(score);
    cout<<"Your scroe is "<<score<<".\nKeep playing (y or n): ";
    cin>>again;
  }while(again=="y");
  cout<<"==============\n| Best  "<<p.best<<"\n| Total "<<p.total<<"\n==============\n";
}
