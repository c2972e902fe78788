#include <iostream>
#include <iomanip>
using namespace std;

void go(int n, int a, int b, int &moves){
    if(n<1) return;
    int other = 3-a-b;
    go(n-1,a,other,moves);
    moves++;
    cout<<setw(6)<<n<<setw(6)<<char('A'+a)<<setw(6)<<char('A'+b)<<endl;
    go(n-1,other,b,moves);
}

int main(){
    int disks, moves=0;
    char peg;
    cout<<"Number of disks? ";
    cin>>disks;
    if(disks>6 || disks<1){
        cout<<"Sorry that is out of range."<<endl;
        return 0;
    }
    cout<<"Which peg should they end up on? ";
    cin>>peg;
    cout<<"\n  Disk  From    To\n  ----------------\n";
    go(disks,0,peg-'A',moves);
    cout<<"  ----------------\nMoves: "<<moves<<endl;
}
