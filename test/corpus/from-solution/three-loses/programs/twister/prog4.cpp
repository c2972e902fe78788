#include <iostream>
#include <random>
#include <string>
using namespace std;
string s=" 123456789";
void out(){ for(int i=1;i<9;i+=3) cout<<"   "<<s[i]<<"|"<<s[i+1]<<"|"<<s[i+2]<<"\n"; }
bool dead(){
    int w[24]={1,2,3,4,5,6,7,8,9,1,4,7,2,5,8,3,6,9,1,5,9,3,5,7};
    for(int i=0;i<24;i+=3) if(s[w[i]]=='X'&&s[w[i+1]]=='X'&&s[w[i+2]]=='X') return true;
    return false;
}
int main(){
    random_device rd; mt19937 gen(rd()); uniform_int_distribution<int> d(1,9);
    cout<<"###############\n# THREE LOSES #\n###############\n";
    int total=0,q; bool human=false;
    do{
        human=!human;
        if(human){
            out();
            for(;;){
                cout<<"Your turn >> "; cin>>q;
                if(q<1||q>9) cout<<"Invalid number!\n"; else if(s[q]=='X') cout<<"Taken!\n"; else break;
            }
            cout<<"You marked "<<q<<".\n";
        } else {
            q=d(gen); while(s[q]=='X') q=d(gen);
            cout<<"The robot marked "<<q<<".\n";
        }
        s[q]='X'; total++;
    }while(!dead());
    out();
    cout<<(human?"DEFEAT":"VICTORY")<<"\nX count: "<<total<<"\nGood game.\n";
}
