#include <iostream>
#include <random>
using namespace std;
struct Fighter{ string name; int hp;
  void hurt(int d){ hp=max(0,hp-d); cout<<name<<" takes "<<d<<" damage ("<<hp<<" left)\n"; } };
int main(){
  random_device rd; mt19937 e(rd()); uniform_int_distribution<> d6(1,6);
  Fighter p{"Player",15},g{"Giant",20};
  int bandages=2,turn=0,c;
  while(p.hp&&g.hp){
    cout<<"=== TURN "<<turn+1<<" ===\nPlayer HP "<<p.hp<<" | Giant HP "<<g.hp<<" | Bandages "<<bandages<<"\nAction (1 jab, 2 swing, 3 heal): ";
    cin>>c;
    switch(c){
      case 1: g.hurt(d6(e)); break;
      case 2:{ int a=d6(e); int b=d6(e); cout<<"Rolled "<<a<<", "<<b<<"\n";
        if(a>1&&b>1) g.hurt(a+b); else cout<<"Missed!\n";
        break; }
      case 3: if(bandages<1){ cout<<"Out of bandages\n"; continue; }
        bandages--; p.hp=min(15,p.hp+6); cout<<"Healed up to "<<p.hp<<"\n"; break;
      default: cout<<"Unknown action\n"; continue;
    }
    turn++;
    if(g.hp){ int r=d6(e); if(r==1) cout<<"Giant stumbled\n"; else p.hurt(r); }
  }
  cout<<(p.hp?p.name:g.name)<<" wins in "<<turn<<" turns\n";
}
