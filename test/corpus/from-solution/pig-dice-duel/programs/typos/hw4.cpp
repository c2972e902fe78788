#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
srand((unsigned)time(0));
int target,mine=0,comp=0,dice,turn;
char ans;
cout<<"enter the targit score"<<endl;
cin>>target;
do{
    turn=0;
    ans='r';
    while(ans=='r'){
        dice=rand()%6+1;
        cout<<"you roled "<<dice<<endl;
        if(dice==1){
            cout<<"to bad you loose your turn points"<<endl;
            turn=0;
            ans='x';
        }
        else{
            turn=turn+dice;
            cout<<"your turn totel is "<<turn<<endl;
            cout<<"press r to roll agian or h to hold"<<endl;
            cin>>ans;
        }
    }
    mine=mine+turn;
    cout<<"computers score is "<<comp<<" and your score is "<<mine<<endl;
    if(mine<target){
        turn=0;
        do{
            dice=rand()%6+1;
            cout<<"computer roled "<<dice<<endl;
            if(dice==1){
                cout<<"computer looses its turn points"<<endl;
                turn=0;
            }
            else{
                turn=turn+dice;
                cout<<"computers turn totel is "<<turn<<endl;
            }
        }while(dice!=1&&turn<15);
        comp=comp+turn;
        cout<<"computers score is "<<comp<<" and your score is "<<mine<<endl;
    }
}while(mine<target&&comp<target);
if(mine>=target) cout<<"congradulations you win"<<endl;
else cout<<"computer wins"<<endl;
return 0;
}
