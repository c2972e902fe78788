#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int tosses;
int play(int t){
	int d[3],p=0; tosses++;
	for(int&x:d){x=rand()%6+1;if(x==t)p++;}
	if(p==3)p=21; else if(d[0]==d[1]&&d[0]==d[2])p=5;
	cout<<"You threw "<<d[0]<<", "<<d[1]<<" and "<<d[2]<<". Thats "<<p<<(p==1?" point.":" points.")<<endl;
	if(p==21)cout<<"Its a bunco!"<<endl;
	if(p==0)return 0;
	cout<<"Rolling agian..."<<endl;
	return p+play(t);
}
int main(){
	srand(time(NULL)); int n,sum=0;
	cout<<"Number of rounds?"<<endl;cin>>n;
	for(int i=0;i<n;i++){cout<<"Now round "<<i+1<<endl;int s=play(i+1);cout<<"End of round, you recieved "<<s<<endl;sum+=s;}
	cout<<"All together: "<<sum<<endl<<"Throws: "<<tosses<<endl<<"Thanks for playing"<<endl;
}
