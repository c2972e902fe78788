#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
class Coin{ string up; public: Coin(){toss();} void toss(){ up=rand()%2==0?"Heads":"Tails"; } string side(){return up;} };
int main(){
    srand(time(0));
    Coin coin; int me=4,cpu=4,played=0; char ch;
    cout<<"=====================\n  MATCHING PENNIES\n=====================\n";
    do{
        cout<<"Call it! H, T or Q: "; cin>>ch; ch=toupper(ch);
        if(ch=='H'||ch=='T'){
            coin.toss(); played++;
            cout<<"It landed on "<<coin.side()<<endl;
            if(coin.side()[0]==ch){ cout<<"A match! The penny is yours\n"; me++; cpu--; }
            else{ cout<<"No match, CPU takes the penny\n"; me--; cpu++; }
            cout<<"CPU has "<<cpu<<", player has "<<me<<"\n\n";
        }else if(ch!='Q') cout<<"Thats not an option\n";
    }while(ch!='Q'&&me>0&&cpu>0);
    if(me>cpu) cout<<"PLAYER WINS"; else if(cpu>me) cout<<"CPU WINS"; else cout<<"TIE";
    cout<<" after "<<played<<" rounds"<<endl;
}
