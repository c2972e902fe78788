#include <iostream>
#include <random>
#include <string>
using namespace std;
struct Card { int rank; int suit; };
string R[]={"Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King","Ace"};
string S[]={"Clubs","Diamonds","Hearts","Spades"};
int main(){
  random_device seed;
  default_random_engine e(seed());
  uniform_int_distribution<int> rr(0,12), rs(0,3);
  int n,a=0,b=0,t=0;
  cout<<"rounds?"<<endl;
  cin>>n;
  while(n<1){ cout<<"too low"<<endl<<"rounds?"<<endl; cin>>n; }
  for(int i=0;i<n;i++){
    Card p, c;
    p.suit=rs(e); p.rank=rr(e);
    c.suit=rs(e); c.rank=rr(e);
    cout<<"You: "<<R[p.rank]<<" of "<<S[p.suit]<<" vs CPU: "<<R[c.rank]<<" of "<<S[c.suit]<<" -> ";
    if(p.rank>c.rank){a++;cout<<"you win"<<endl;}
    else if(p.rank<c.rank){b++;cout<<"cpu wins"<<endl;}
    else{t++;cout<<"tie"<<endl;}
  }
  cout<<"You "<<a<<" - CPU "<<b<<" ("<<t<<" tied)"<<endl;
  if(a>b)cout<<"you win overall"<<endl;
  else if(b>a)cout<<"cpu wins overall"<<endl;
  else cout<<"draw"<<endl;
}
