#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    string R[]={"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
    string S[]={"Hearts","Diamonds","Clubs","Spades"};
    srand(time(0));
    int n,ok=0;
    cout<<"How many rounds? "; cin>>n;
    while(n-->0){
        char g; bool used[13][4]={}; int sum=0;
        cout<<"High or low (h/l)? "; cin>>g;
        for(int i=0;i<4;i++){
            int r,s;
            do{ r=rand()%13; s=rand()%4; }while(used[r][s]);
            used[r][s]=true;
            cout<<R[r]<<" of "<<S[s]<<endl;
            sum+=r+1;
        }
        cout<<"Sum: "<<sum<<endl;
        if(g==(sum>28?'h':'l')){ ok++; cout<<"You were right.\n"; }
        else cout<<"You were wrong.\n";
    }
    cout<<"Right guesses: "<<ok<<endl;
}
