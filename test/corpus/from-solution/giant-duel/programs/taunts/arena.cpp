#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int you=15,foe=20,wraps=2;
bool playerGo(){
    int k;
    cout<<"-------------------------\nYour HP: "<<you<<"\nGiant HP: "<<foe<<"\nBandages: "<<wraps<<"\n[1] Jab\n[2] Swing\n[3] Bandage\n>> ";
    cin>>k;
    if(k==1){ int r=1+rand()%6; foe-=r; cout<<"A quick jab deals "<<r<<".\n"; return true; }
    if(k==2){
        int r=1+rand()%6, s=1+rand()%6;
        cout<<"The dice show "<<r<<" & "<<s<<". ";
        if(r==1||s==1) cout<<"Your swing goes wide.\n"; else { foe-=r+s; cout<<"A mighty blow deals "<<r+s<<".\n"; }
        return true;
    }
    if(k!=3){ cout<<"Pick 1, 2 or 3!\n"; return false; }
    if(!wraps){ cout<<"You used them all!\n"; return false; }
    wraps--; you=min(you+6,15); cout<<"You feel better ("<<you<<" HP).\n";
    return true;
}
int main(){
    srand(time(NULL));
    string taunt[3]={"Puny human!","I will flatten you!","GRAAAH!"};
    int n=0;
    while(you>0&&foe>0){
        if(!playerGo()) continue;
        n++;
        if(foe<1) break;
        cout<<"Giant: \""<<taunt[rand()%3]<<"\"\n";
        int r=1+rand()%6;
        if(r==1) cout<<"He slips and does no harm.\n"; else { you-=r; cout<<"He stomps you for "<<r<<".\n"; }
    }
    cout<<(you>0?"*** YOU WIN ***":"*** GAME OVER ***")<<"\nTurns: "<<n<<endl;
}
