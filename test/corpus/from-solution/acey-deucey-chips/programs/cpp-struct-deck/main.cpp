#include <bits/stdc++.h>
using namespace std;
struct card{ string name; int v; };

int main(){
    vector<card> deck;
    string s[]={"spades","hearts","diamonds","clubs"};
    for(int i=0;i<4;i++){
        for(int v=2;v<=14;v++){
            string n=to_string(v);
            if(v==11)n="jack";
            if(v==12)n="queen";
            if(v==13)n="king";
            if(v==14)n="ace";
            deck.push_back({n+" of "+s[i],v});
        }
    }
    shuffle(deck.begin(),deck.end(),default_random_engine(chrono::system_clock::now().time_since_epoch().count()));
    cout<<"==========================\n       ACEY DEUCEY\n==========================\n";
    cout<<"Win if the 3rd card is between the other two. Aces are high.\n";
    int chips=100,w=0,l=0,k=0;
    for(int r=1;;r++){
        card a=deck[k++],b=deck[k++];
        cout<<"\nLeft : "<<a.name<<"\nRight : "<<b.name<<endl;
        int bet;
        cout<<"Enter bet amount : ";
        cin>>bet;
        while(bet>chips||bet<0){
            cout<<"Invalid amount! Re-enter bet amount : ";
            cin>>bet;
        }
        if(bet==0) cout<<"You passed this round"<<endl;
        else{
            card c=deck[k++];
            cout<<"Middle : "<<c.name<<endl;
            if(c.v<=min(a.v,b.v)||c.v>=max(a.v,b.v)){ cout<<"You lost (-"<<bet<<")"<<endl; chips-=bet; l++; }
            else{ cout<<"You won (+"<<bet<<")"<<endl; chips+=bet; w++; }
        }
        cout<<"Current chips : "<<chips<<endl;
        if(chips==0){cout<<"No chips left!"<<endl;break;}
        if(r==6){cout<<"That was the last round!"<<endl;break;}
        char c;
        cout<<"Do you want to play again (y/n) : ";
        cin>>c;
        if(c!='y')break;
    }
    cout<<"\nWins : "<<w<<"  Losses : "<<l<<"\nFinal chips : "<<chips<<endl;
}
