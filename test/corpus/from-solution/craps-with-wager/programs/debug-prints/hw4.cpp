#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int main(){
srand(time(NULL));
int money=1000;int bet=0;int point=0;int n=0;
string ans;
cout<<"money = "<<money<<"\n";
while(1){
	if(point==0){
		cout<<"enter bet"<<endl;
		cin>>bet;
		cout<<"bet = "<<bet<<endl; //testing
		if(bet>money||bet<1){cout<<"ERROR bad bet"<<endl;continue;}
		n=0;
	}
	int d1=rand()%6+1;
	int d2=rand()%6+1;
	int s=d1+d2;
	n++;
	cout<<"roll#"<<n<<"  d1="<<d1<<" d2="<<d2<<"   sum="<<s<<endl;
	int r=0;
	if(point==0){
		if(s==7||s==11)r=1;
		else if(s==2||s==3||s==12)r=2;
		else{point=s;cout<<"point="<<point<<endl;}
	}
	else if(s==point)r=1;
	else if(s==7)r=2;
	if(r==0)continue;
	cout<<"out of loop"<<endl;
	point=0;
	if(r==1){money=money+bet;cout<<"WIN"<<endl;}
	if(r==2){money=money-bet;cout<<"LOSE"<<endl;}
	cout<<"money = "<<money<<"\n";
	if(money==0){cout<<"busted , game over"<<endl;break;}
	cout<<"again y/n"<<endl;
	cin>>ans;
	if(ans=="n"){cout<<"final money = "<<money<<endl;break;}
}
}
