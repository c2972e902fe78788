#include <iostream>
#include <random>
using namespace std;
int main(){
    random_device rd; mt19937 gen(rd()); uniform_int_distribution<> die(1,6);
    int n,total=0,rolls=0;
    cout<<"~~~~~ B U N C O ~~~~~\nHow many rounds do you want to play? ";cin>>n;
    for(int r=1;r<=n;r++){
        cout<<"\nRound "<<r<<" of "<<n<<endl;
        int score=0,p;
        do{
            int a=die(gen),b=die(gen),c=die(gen);
            if(a==r&&b==r&&c==r){p=21;cout<<"Bunco!!\n";}
            else if(a==b&&b==c)p=5;
            else p=(a==r)+(b==r)+(c==r);
            cout<<"["<<a<<"] ["<<b<<"] ["<<c<<"]  Points: "<<p<<endl;
            score+=p;rolls++;
        }while(p>0);
        cout<<"Score for the round: "<<score<<endl;total+=score;
    }
    cout<<"\nGrand total: "<<total<<"\nTimes rolled: "<<rolls<<"\nAverage per round: "<<(double)total/n<<endl;
}
