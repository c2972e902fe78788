#include<stdio.h>
int main()
{
float price,tax,tip,tot;
int p,n;
printf("enter price of meal\n");
scanf("%f",&price);
printf("enter tip percentage\n");
scanf("%d",&p);
printf("enter no of persons\n");
scanf("%d",&n);
while(n<=0)
{
printf("invalid,enter no of persons again\n");
scanf("%d",&n);
}
if(n>=6&&p<18)
{
p=18;
printf("tip changed to 18 percent\n");
}
tax=price*8/100;
tip=price*p/100;
tot=price+tax+tip;
printf("tax=%.2f\ttip=%.2f\n",tax,tip);
printf("total=%.2f\n",tot);
printf("per head=%.2f",tot/n);
return 0;
}
