#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
bool u[10];
void show(){ for(int i=1;i<10;i++){ if(u[i]) cout<<"X"; else cout<<i; cout<<(i%3?" ":"\n"); } }
bool t(int a,int d){ return u[a]&&u[a+d]&&u[a+2*d]; }
bool line(){ return t(1,1)||t(4,1)||t(7,1)||t(1,3)||t(2,3)||t(3,3)||t(1,4)||t(3,2); }
int main(){
    srand(time(0));
    int n,m=0;
    while(true){
        show();
        while(true){
            cout<<"Your square: "; cin>>n;
            if(n<1||n>9) cout<<"No such square.\n";
            else if(u[n]) cout<<"That square is taken.\n";
            else break;
        }
        u[n]=true; m++;
        if(line()){ show(); cout<<"You made a line. You lose.\n"; break; }
        do n=rand()%9+1; while(u[n]);
        u[n]=true; m++;
        cout<<"Computer takes "<<n<<endl;
        if(line()){ show(); cout<<"The computer made a line. You win!\n"; break; }
    }
    cout<<"Marks on the board: "<<m<<endl;
}
