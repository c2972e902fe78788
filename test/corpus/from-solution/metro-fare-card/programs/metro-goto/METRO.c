#include<stdio.h>
int main()
{
float bal=5,tot=0,fare;
int ch,amt,z,cnt=0;
start:
printf("\n\n\t****METRO CARD SYSTEM****");
printf("\n1.RECHARGE\n2.TRAVEL\n3.DETAILS\n4.EXIT");
printf("\nEnter ur choice:");
scanf("%d",&ch);
switch(ch)
{
case 1:printf("\nEnter recharge amount:");
       scanf("%d",&amt);
       if(amt<=0)
       printf("\nWRONG AMOUNT");
       else if(bal+amt>50)
       printf("\nLIMIT EXCEEDED");
       else
       {bal=bal+amt;
       printf("\nRecharge sucessful.Available balance=%.2f",bal);}
       goto start;
case 2:printf("\nEnter no of zones:");
       scanf("%d",&z);
       if(z==1) fare=2.25;
       else if(z==2) fare=3.50;
       else if(z==3) fare=4.75;
       else {printf("\nWRONG ZONE");goto start;}
       if((cnt+1)%4==0)
       {cnt++;
       printf("\nCONGRATS FREE RIDE.Available balance=%.2f",bal);
       goto start;}
       if(fare>bal)
       {printf("\nLOW BALANCE");goto start;}
       bal=bal-fare;tot=tot+fare;cnt++;
       printf("\nFare=%.2f\nAvailable balance=%.2f",fare,bal);
       goto start;
case 3:printf("\nAvailable balance=%.2f\nNo of rides=%d\nTotal fare=%.2f",bal,cnt,tot);
       goto start;
case 4:printf("\nClosing balance=%.2f\nTHANK YOU VISIT AGAIN",bal);
       break;
default:printf("\nWRONG CHOICE");
       goto start;
}
return 0;
}
