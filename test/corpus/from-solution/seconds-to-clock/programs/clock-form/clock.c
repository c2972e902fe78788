#include<stdio.h>
int main()
{
  int t,d,h,m;
  printf("Input seconds : ");
  scanf("%d",&t);
  d=t/86400;
  t=t-d*86400;
  h=t/3600;
  t=t-h*3600;
  m=t/60;
  t=t-m*60;
  printf("\n%d day(s), %02d:%02d:%02d",d,h,m,t);
  return 0;
}
