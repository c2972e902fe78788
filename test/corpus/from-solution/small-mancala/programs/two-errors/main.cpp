#include <iostream>
using namespace std;
int s[2][4]={{3,3,3,0},{3,3,3,0}};
int side(int p){return s[p][0]+s[p][1]+s[p][2];}
int main(){
    int p=0,c;
    cout<<"Welcome to Mancala. Get the most seeds to win!\n";
    while(side(0)&&side(1)){
        cout<<"----------------\n";
        for(int i=0;i<2;i++) cout<<"Player "<<i+1<<" | "<<s[i][0]<<" | "<<s[i][1]<<" | "<<s[i][2]<<" |  Store = "<<s[i][3]<<endl;
        cout<<"It is player "<<p+1<<"'s turn.\nEnter pit (1-3): ";
        cin>>c;
        while(c<1||c>3||s[p][c-1]==0){
            if(c<1||c>3) cout<<"No such pit, try agian: ";
            else cout<<"That pit is empty, try agian: ";
            cin>>c;
        }
        int r=p,k=c-1,n=s[r][k];
        s[r][k]=0;
        cout<<"You pick up "<<n<<" seed(s).\n";
        for(;n>0;n--){
            k++;
            if(k==4||(k==3&&r!=p)){k=0;r=1-r;}
            s[r][k]++;
        }
        if(k==3){ if(side(0)&&side(1)) cout<<"Landed in your store, free move.\n"; }
        else p=1-p;
    }
    int x=s[0][3]+side(0), y=s[1][3]+side(1);
    cout<<"Player 1: "<<x<<"   Player 2: "<<y<<endl;
    if(x>y) cout<<"Congrats player 1\n";
    else if(y>x) cout<<"Congrats player 2\n";
    else cout<<"Nobody wins, its even\n";
}
