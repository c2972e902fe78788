#include <iostream>
#include <cstdio>
using namespace std;
double r[8]; int n;
double total(){double t=0;for(int i=0;i<n;i++)t+=r[i];return t;}
int most(){int k=0;for(int i=1;i<n;i++)if(r[i]>r[k])k=i;return k;}
int least(){int k=0;for(int i=1;i<n;i++)if(r[i]<r[k])k=i;return k;}
int dry(){int k=0;for(int i=0;i<n;i++)k+=r[i]<2;return k;}
int main(){
	cout<<"This program calculates rain statistics.\nHow many months of data?\n"; cin>>n;
	for(int i=0;i<n;i++){
		cout<<"Month "<<i+1<<"?\n"; cin>>r[i];
		if(r[i]<0){cout<<"Invalid amount\n";i--;}
	}
	printf("Avarage %.2f in.\nSum %.2f in.\n",total()/n,total());
	printf("Month %d was wettest at %.2f in.\nMonth %d was driest at %.2f in.\n",most()+1,r[most()],least()+1,r[least()]);
	printf("%d of the %d months were under 2 in.\n",dry(),n);
}
