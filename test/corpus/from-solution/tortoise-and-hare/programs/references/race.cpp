#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
void fix(int &p){ if(p<1) p=1; if(p>20) p=20; }
void moveT(int &p){ int r=rand()%10; if(r<5) p+=3; else if(r<7) p-=2; else p++; fix(p); }
void moveH(int &p){ int r=rand()%10; if(r<3) return; if(r<6) p+=6; else if(r<8) p-=3; else p+=2; fix(p); }
int main(){
    srand(time(0)); char b; int t=1,h=1,n=0;
    cout<<"Bet on tortoise or hare (t/h)? "; cin>>b;
    while(t!=20&&h!=20){
        moveT(t); moveH(h); n++;
        string s(20,'.');
        if(t==h) s[t-1]='X'; else { s[t-1]='T'; s[h-1]='H'; }
        cout<<s<<endl;
    }
    if(t>h) cout<<"The tortoise wins.\n"; else if(h>t) cout<<"The hare wins.\n"; else cout<<"It is a tie.\n";
    cout<<"Ticks: "<<n<<endl;
    if((b=='t'&&t>h)||(b=='h'&&h>t)) cout<<"You won your bet.\n"; else cout<<"You lost your bet.\n";
}
