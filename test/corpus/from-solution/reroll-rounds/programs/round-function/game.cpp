#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
const int SIDES=6;
int d(){ return (rand()%SIDES)+1; }
int playRound(){
	int p1,p2; char again='n';
	for(int t=0;t<2;t++){
		p1=d(); p2=d();
		cout<<"Rolling...\nYou got ["<<p1<<"] ["<<p2<<"] -> "<<p1+p2<<"\n";
		if(t==0){ cout<<"Use your reroll?(y/n)"; cin>>again; }
		if(again!='y') break;
	}
	int c1=d(),c2=d();
	cout<<"Rolling...\nCPU got ["<<c1<<"] ["<<c2<<"] -> "<<c1+c2<<"\n";
	return (p1+p2)-(c1+c2);
}
int main(){
	srand((unsigned)time(NULL));
	int n,a=0,b=0;
	cout<<"Rounds?"; cin>>n;
	while(n--){
		int r=playRound();
		if(r>0){a++;cout<<"Point for you!\n\n";}
		else if(r<0){b++;cout<<"Point for the CPU!\n\n";}
		else cout<<"Tied, nobody gets a point\n\n";
	}
	if(a>b) cout<<"You beat the CPU!";
	else if(b>a) cout<<"The CPU beat you!";
	else cout<<"Its a draw!";
	cout<<" (You: "<<a<<", CPU: "<<b<<")\n";
}
