#include <iostream>
#include <algorithm>
#include <random>
using namespace std;
class Board{
 public:
  int a[9]={1,2,3,4,5,6,7,8,0};
  int home(){int k=0; for(int i=0;i<8;i++) k+=a[i]==i+1; return k;}
  void show(){ for(int i=0;i<9;i++){ cout<<"["; if(a[i])cout<<a[i]; else cout<<"_"; cout<<"]"; if(i%3==2)cout<<endl; } }
  bool slide(int t){
    int p=find(a,a+9,t)-a, g=find(a,a+9,0)-a;
    int dr=abs(p/3-g/3), dc=abs(p%3-g%3);
    if(dr+dc!=1) return false;
    swap(a[p],a[g]); return true;
  }
};
int main(){
  Board b; mt19937 gen(random_device{}());
  do shuffle(b.a,b.a+9,gen); while(b.home()==8);
  cout<<"=========== SLIDER ===========\n";
  int m=0,t;
  while(true){
    cout<<"\nMoves so far: "<<m<<endl; b.show();
    if(b.home()==8){cout<<"Puzzle solved, congrats\n";break;}
    cout<<"Enter a tile, or 0 to exit: "; cin>>t;
    if(!t)break;
    if(b.slide(t)) m++; else cout<<"Cant move that one!\n";
  }
  cout<<"GAME OVER\nTotal moves: "<<m<<"\nTiles at home: "<<b.home()<<" of 8\n";
}
