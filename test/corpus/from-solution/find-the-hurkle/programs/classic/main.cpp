#include <iostream>
#include <random>
using namespace std;
struct Pt{int r,c;};
string way(Pt g,Pt h){
    string s;
    if(h.r<g.r)s="NORTH"; else if(h.r>g.r)s="SOUTH";
    if(h.c>g.c)s+="EAST"; else if(h.c<g.c)s+="WEST";
    return s;
}
int main(){
    mt19937 e(random_device{}()); uniform_int_distribution<int> u(1,4);
    Pt h{u(e),u(e)},g;
    cout<<"        HURKLE\nA HURKLE HIDES ON A 4 BY 4 GRID.\nROW 1 IS NORTH, COLUMN 1 IS WEST. YOU GET 5 TRIES.\n";
    for(int k=1;k<6;k++){
        cout<<"\nTRY "<<k<<"\nROW? ";cin>>g.r;cout<<"COLUMN? ";cin>>g.c;
        if(way(g,h)==""){cout<<"YOU FOUND HIM IN "<<k<<" TRIES!\n";return 0;}
        cout<<"GO "<<way(g,h)<<endl;
    }
    cout<<"SORRY, THATS 5 TRIES.\nTHE HURKLE IS AT "<<h.r<<","<<h.c<<endl;
}
