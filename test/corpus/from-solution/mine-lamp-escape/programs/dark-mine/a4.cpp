#include <iostream>
#include <random>
#include <ctime>
using namespace std;
int main(){
default_random_engine e(time(0));
e.discard(3); // first number was always about the same
uniform_int_distribution<int> walk(3,6), run(6,10), rock(2,4), three(1,3), coin(0,1);
int d=40,oil=8,hp=6,n=0;
char c;
do{
    cout<<"oil: "<<oil<<", hp: "<<hp<<", to go: "<<d<<endl;
    cout<<"enter w r s or q"<<endl;
    cin>>c;
    // roll everything first
    int a=walk(e), b=run(e), r=rock(e), fall=three(e), got=coin(e);
    //cout<<a<<" "<<b<<" "<<r<<" "<<fall<<" "<<got<<endl;
    if(c=='w'){ d-=a; cout<<"you walked "<<a<<endl; }
    if(c=='r' && fall!=3){ d-=b; cout<<"you ran "<<b<<" safely"<<endl; }
    if(c=='r' && fall==3){ d-=b; hp-=r; cout<<"you ran "<<b<<" but rocks fell and you lost "<<r<<" hp"<<endl; }
    if(c=='s' && got==1){ oil+=3; cout<<"you found 3 oil"<<endl; }
    if(c=='s' && got==0){ cout<<"you found no oil"<<endl; }
    if(c=='w'||c=='r'||c=='s'){ oil--; n++; }
    else if(c!='q') cout<<"invalid"<<endl;
}while(c!='q'&&hp>0&&d>0&&oil>0);

if(hp<=0) cout<<"you collapsed"<<endl;
else if(d<=0) cout<<"you escaped"<<endl;
else if(oil<=0) cout<<"the lamp went out"<<endl;
else cout<<"you gave up"<<endl;
cout<<"turns: "<<n<<endl;
}
