#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int hp=20,thp=24,pot=2,rounds=0;
void status(){ cout<<"HERO: "<<hp<<"   TROLL: "<<thp<<endl; }
void attack(){ int x=rand()%6+4; thp=thp-x; if(thp<0) thp=0; cout<<"You dealt "<<x<<" dmg"<<endl; }
void trollTurn(){ int x=rand()%6+2; hp=hp-x; if(hp<0) hp=0; cout<<"Troll dealt "<<x<<" dmg"<<endl; }
void heal(){
	if(pot<1){ cout<<"You dont have any potions"<<endl; return; }
	pot--; hp+=8;
	if(hp>20) hp=20;
	cout<<"You drank a potion ("<<pot<<" remaining)"<<endl;
}
int main(){
	srand(time(0));
	cout<<"********************\n*   TROLL FIGHT    *\n********************\n";
	while(true){
		status();
		int a;
		cout<<"1-Attack\n2-Potion\n3-Run\nEnter your choice: ";
		cin>>a;
		rounds++;
		if(a==1) attack();
		if(a==2) heal();
		if(a==3){
			if(rand()%10<5){ cout<<"You escaped, coward!"<<endl; break; }
			cout<<"Failed to escape"<<endl;
		}
		if(thp==0){ cout<<"YOU WON!!!"<<endl; break; }
		trollTurn();
		if(hp==0){ cout<<"YOU LOST..."<<endl; break; }
	}
	status();
	cout<<"Number of turns: "<<rounds<<endl;
}
