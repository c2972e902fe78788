#include<stdio.h>
int main()
{
int h,m,t,nh,nm,d;
start:
printf("Enter time (hh mm) : ");
scanf("%d%d",&h,&m);
if(h<0||h>23||m<0||m>59)
{
printf("INVALID TIME\n");
goto start;
}
printf("Enter minutes of journey : ");
scanf("%d",&t);
nm=(m+t)%60;
nh=h+(m+t)/60;
d=nh/24;
nh=nh%24;
printf("\nDeparture = %02d:%02d",h,m);
printf("\nJourney = %d hours %d minutes",t/60,t%60);
printf("\nArrival = %02d:%02d",nh,nm);
if(nh==0) printf(" or 12:%02d AM",nm);
if(nh>0&&nh<12) printf(" or %d:%02d AM",nh,nm);
if(nh==12) printf(" or 12:%02d PM",nm);
if(nh>12) printf(" or %d:%02d PM",nh-12,nm);
if(d==0) printf("\nOn the same day");
else printf("\n%d days later",d);
return 0;
}
