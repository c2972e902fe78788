#include <iostream>
#include <random>
#include <string>
using namespace std;
int main(){
    random_device rd;
    default_random_engine e(rd());
    uniform_int_distribution<int> d(10,99);
    int pays[4]={0,200,1500,5000}, times[4]={0}, games=0, sum=0;
    string names[4]={"No match","Single digit","Swapped digits","Exact"}, yn;
    while(yn!="n"){
        int x;
        cout<<"Whats your number (10 - 99)"<<endl;
        cin>>x;
        while(!(x>9&&x<100)){ cout<<"Wrong input"<<endl<<"Whats your number (10 - 99)"<<endl; cin>>x; }
        int y=d(e), k=0;
        if(x==y) k=3;
        else if(x/10==y%10&&x%10==y/10) k=2;
        else if(x/10==y/10||x%10==y%10||x/10==y%10||x%10==y/10) k=1;
        cout<<"Drawing . . ."<<endl<<"Winning number  =  "<<y<<endl;
        cout<<names[k]<<" !"<<endl;
        if(k>0) cout<<"You get "<<pays[k]<<" dollars"<<endl;
        times[k]++; games++; sum+=pays[k];
        cout<<"Play more ? (y/n)"<<endl;
        cin>>yn;
    }
    cout<<"-------- STATS --------"<<endl<<"Total winnings  =  "<<sum<<" dollars"<<endl;
    for(int i=3;i>=0;i--) cout<<names[i]<<"  =  "<<times[i]<<endl;
    cout<<"Games played  =  "<<games<<endl;
}
