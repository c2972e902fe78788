#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    string R[]={"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
    string S[]={"Hearts","Clubs","Spades","Diamonds"};
    srand(time(0));
    int best=0; char c;
    do{
        bool taken[4][13]={};
        int n,p=0;
        cout<<"How many cards (5-13)? "; cin>>n;
        while(n>0){
            int s=rand()%4, r=rand()%13;
            if(taken[s][r]) continue;
            taken[s][r]=true; n--;
            cout<<R[r]<<" of "<<S[s]<<endl;
            if(r>8) p+=r-8;
        }
        cout<<"Points: "<<p<<endl<<(p>=10?"Open the bidding.":"Pass.")<<endl;
        if(p>best)best=p;
        cout<<"Another hand (y/n)? "; cin>>c;
    }while(c=='y');
    cout<<"Best hand: "<<best<<endl;
}
