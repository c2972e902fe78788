#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;
string nm[]={"","Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
string st[]={"Spades","Clubs","Diamonds","Hearts"};
int worth(int r){ if(r==1) return 14; return r; }
int main(){
	srand(time(0));
	int chips=50,h=0,bet;
	cout<<"<<< WELCOME TO THE TABLE >>>"<<endl;
	while(chips!=0){
		cout<<"Your current chips are "<<chips<<endl;
		do{
			cout<<"Enter amount to bet : ";
			cin>>bet;
			if(bet>chips||bet<0) cout<<"Wrong amount!! re-enter"<<endl;
		}while(bet>chips||bet<0);
		if(!bet) break;
		int a,b,sa,sb;
		do{ a=rand()%13+1; b=rand()%13+1; sa=rand()%4; sb=rand()%4; }while(a==b&&sa==sb);
		cout<<"You -> "<<nm[a]<<" of "<<st[sa]<<endl;
		cout<<"Dealer -> "<<nm[b]<<" of "<<st[sb]<<endl;
		if(worth(a)>worth(b)){ chips+=bet; cout<<"Good luck!! You won"<<endl; }
		else if(a==b) cout<<"Its a tie"<<endl;
		else{ chips-=bet; cout<<"Bad luck this time!! You lost"<<endl; }
		h++;
	}
	cout<<"Thanks for playing. You played "<<h<<" hands and have "<<chips<<" chips"<<endl;
}
