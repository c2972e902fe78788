#include <iostream>
#include <ctime>
#include <cstdlib>
using namespace std;
void menu(){
    cout<<"--------------------\n R) Rock\n P) Paper\n S) Scissors\n Q) Quit\n--------------------\nChoice: ";
}
char getComputer(){
    int n=rand()%3+1;
    if(n==1) return 'R';
    if(n==2) return 'P';
    return 'S';
}
string word(char c){ return c=='R'?"Rock":c=='P'?"Paper":"Scissors"; }
int main(){
    srand(time(NULL));
    int wins=0,losses=0,ties=0;
    char p;
    do{
        menu();
        cin>>p;
        p=toupper(p);
        if(p=='R'||p=='P'||p=='S'){
            char c=getComputer();
            cout<<"Your choice: "<<word(p)<<"\nComputers choice: "<<word(c)<<endl;
            if(p==c){cout<<"Its a tie!\n";ties++;}
            else if((p=='R'&&c=='S')||(p=='P'&&c=='R')||(p=='S'&&c=='P')){cout<<"You WIN!\n";wins++;}
            else{cout<<"You LOSE!\n";losses++;}
        }
        else if(p!='Q') cout<<"Error: invalid option\n";
    }while(p!='Q');
    cout<<"\nWins   : "<<wins<<"\nLosses : "<<losses<<"\nTies   : "<<ties<<endl;
    if(wins>losses) cout<<"You are the champion!\n";
    else if(losses>wins) cout<<"Better luck next time.\n";
}
