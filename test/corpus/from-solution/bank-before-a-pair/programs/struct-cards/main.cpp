#include <iostream>
#include <vector>
#include <algorithm>
#include <random>
#include <ctime>
using namespace std;
struct Card{ string r,s; int v; };
vector<Card> deck;
int playRound(){
    vector<string> old; int pot=0;
    for(;;){
        Card c=deck.back(); deck.pop_back();
        cout<<"["<<c.r<<" of "<<c.s<<"] ("<<c.v<<" pts)\n";
        if(count(old.begin(),old.end(),c.r)){ cout<<"Second "<<c.r<<"! Pot gone.\n"; return 0; }
        old.push_back(c.r); pot+=c.v;
        string a;
        do{ cout<<"Pot = "<<pot<<". (D)raw or (B)ank? "; cin>>a; }while(cin&&a!="d"&&a!="D"&&a!="b"&&a!="B");
        if(a=="b"||a=="B") return pot;
    }
}
int main(){
    for(string s:{"clubs","diamonds","hearts","spades"}){
        deck.push_back({"ace",s,1});
        for(int i=2;i<=10;i++) deck.push_back({to_string(i),s,i});
        for(string f:{"jack","queen","king"}) deck.push_back({f,s,10});
    }
    shuffle(deck.begin(),deck.end(),default_random_engine(time(0)));
    int t=0;
    for(int i=1;i<4;i++){ cout<<"===== Round "<<i<<" =====\n"; t+=playRound(); cout<<"Running total: "<<t<<endl; }
    if(t>=40) cout<<"You reached the goal. Well done!\n"; else cout<<"You were "<<40-t<<" short. Game over.\n";
}
