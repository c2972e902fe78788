#include<iostream>
#include<cstdlib>
#include<cstdio>
#include<ctime>
#include<cmath>
using namespace std;
int main()
{
srand(time(NULL));
int W,H;
cout<<"W: "; cin>>W;
double x=(2.0*rand()/RAND_MAX-1)*W/2;
cout<<"H: "; cin>>H;
double y=(2.0*rand()/RAND_MAX-1)*H/2;
cout<<"half "<<W/2.0<<" "<<H/2.0<<endl;
printf("raindrop is at (%.2f,%.2f)\n",x,y);
printf("distance from orgin %.2f\n",sqrt(x*x+y*y));
return 0;
}
