#include<stdio.h>
int main()
{
 double amt,r,in,tot=0;
 int n,i;
 printf("enter amount :\n");
 scanf("%lf",&amt);
 printf("enter rate :\n");
 scanf("%lf",&r);
 printf("enter no. of years :\n");
 scanf("%d",&n);
 for(i=0;i<n;i++)
 {
  in=(amt*r)/100;
  amt+=in;
  tot+=in;
  printf("\n%d)interest:%lf   amount:%lf",i+1,in,amt);
 }
 printf("\n final amount:%lf  total interest:%lf",amt,tot);
 return 0;
}
