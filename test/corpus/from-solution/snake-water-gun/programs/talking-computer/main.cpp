#include <iostream>
#include <random>
#include <string>
using namespace std;

int getMove(){
    string t;
    cout<<"\nWhat do you play? [s]nake [w]ater [g]un\n";
    cin>>t;
    if(t=="s") return 0;
    if(t=="w") return 1;
    if(t=="g") return 2;
    cout<<"Hey, "<<t<<" isnt in this game.\n";
    return getMove();
}
int main(){
    mt19937 rng(random_device{}());
    const char* n[]={"Snake","Water","Gun"};
    int human=0,bot=0;
    cout<<"Hello human. I am the computer and we play 5 rounds.\n";
    for(int r=0;r<5;++r){
        int h=getMove();
        int b=rng()%3;
        cout<<"1...2...3... I picked "<<n[b]<<"! ";
        switch((b-h+3)%3){
            case 0: cout<<"Same as you, so a draw.\n"; break;
            case 1: cout<<n[h]<<" beats "<<n[b]<<", you got me :(\n"; human++; break;
            case 2: cout<<n[b]<<" beats "<<n[h]<<", I win :)\n"; bot++; break;
        }
    }
    cout<<"\nI have "<<bot<<" points and you have "<<human<<" points.\n";
    if(bot>human) cout<<"So I won the match. Ha!\n";
    else if(human>bot) cout<<"So you won the match. Well played.\n";
    else cout<<"So we tied.\n";
}
