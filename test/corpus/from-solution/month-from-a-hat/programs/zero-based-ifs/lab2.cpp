#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;
int main(){
srand((unsigned)time(0));
int m=rand()%12;
cout<<"Month "<<m+1<<" is ";
if(m==0)cout<<"January, 31";
if(m==1)cout<<"February, 28";
if(m==2)cout<<"March, 31";
if(m==3)cout<<"April, 30";
if(m==4)cout<<"May, 31";
if(m==5)cout<<"June, 30";
if(m==6)cout<<"July, 31";
if(m==7)cout<<"August, 31";
if(m==8)cout<<"September, 30";
if(m==9)cout<<"October, 31";
if(m==10)cout<<"November, 30";
if(m==11)cout<<"December, 31";
cout<<" days long";
return 0;}
