#include<iostream>
#include<random>
#include<ctime>
using namespace std;
int ps=0,cs=0;
void win(){ cout<<"point for you"<<endl; ps++; }
void lose(){ cout<<"point for computer"<<endl; cs++; }
int main()
{
    default_random_engine e(random_device{}());
    int w;
    cout<<"enter winning score ";
    cin>>w;
    while(w<=0||w>=4)
    {
        cout<<"wrong entry!! enter winning score ";
        cin>>w;
    }
    while(1)
    {
        int c=e()%3;
        string s;
        cout<<"enter b for bear n for ninja h for hunter ";
        cin>>s;
        if(s=="B")s="b";
        if(s=="N")s="n";
        if(s=="H")s="h";
        if(s!="b"&&s!="n"&&s!="h"){cout<<"wrong entry!!"<<endl;continue;}
        cout<<"3..2..1..FIGHT"<<endl;
        if(c==0){
            cout<<"computer is bear"<<endl;
            if(s=="h")win(); else if(s=="n")lose(); else cout<<"its a tie"<<endl;
        }
        else if(c==1){
            cout<<"computer is ninja"<<endl;
            if(s=="b")win(); else if(s=="h")lose(); else cout<<"its a tie"<<endl;
        }
        else{
            cout<<"computer is hunter"<<endl;
            if(s=="n")win(); else if(s=="b")lose(); else cout<<"its a tie"<<endl;
        }
        cout<<"your score="<<ps<<" computer score="<<cs<<endl;
        if(ps==w){cout<<"YOU ARE THE CHAMPION";break;}
        if(cs==w){cout<<"COMPUTER IS THE CHAMPION";break;}
    }
}
