#include<iostream>
#include<cstdlib>
#include<ctime>
#include<cstdio>
using namespace std;
int main()
{
srand(time(NULL));
int num,arr[13]={0},dub=0,big=12;
cout<<"welcome to dice roling program"<<endl;
cout<<"how many time you want to role the dices : ";
cin>>num;
while(num>5000 or num<10)
{
cout<<"invalide number!!"<<endl;
cout<<"how many time you want to role the dices : ";
cin>>num;
}
int k=0;
while(k<num)
{
int d1=1+rand()%6;
int d2=1+rand()%6;
if(d1==d2) dub=dub+1;
arr[d1+d2]=arr[d1+d2]+1;
k++;
}
for(k=2;k<13;k++)
printf("sum %d occured %d times , percentge = %.1f\n",k,arr[k],arr[k]*100.0/num);
for(k=12;k>=2;k--)
if(arr[k]>=arr[big]) big=k;
cout<<"most comon sum is = "<<big<<endl;
cout<<"number of doubels is = "<<dub<<endl;
return 0;
}
